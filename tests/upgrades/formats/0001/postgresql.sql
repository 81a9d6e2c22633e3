SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.actions (
    seq bigint NOT NULL,
    id text NOT NULL,
    tenant text NOT NULL,
    agent_id text NOT NULL,
    agent_name text NOT NULL,
    playbook text,
    action_type text,
    tool text,
    confidence double precision NOT NULL,
    subject_id text,
    target_user_id text,
    group_id text,
    idempotency_key text,
    fingerprint text NOT NULL,
    edited_fingerprint text,
    policy_version text NOT NULL,
    trace text,
    redaction character varying(32) NOT NULL,
    policy_redacted boolean NOT NULL,
    kind character varying(32),
    status character varying(32),
    urgency smallint NOT NULL,
    draft boolean NOT NULL,
    fyi boolean NOT NULL,
    revision integer NOT NULL,
    decided_by text,
    decided_at timestamp with time zone,
    attention_since timestamp with time zone,
    execution_status character varying(32) NOT NULL,
    version integer NOT NULL,
    outlived_request boolean NOT NULL,
    claim_id text,
    lease_until timestamp with time zone,
    resendable boolean NOT NULL,
    unanswered json NOT NULL,
    deferred boolean NOT NULL,
    woken_version integer NOT NULL,
    sweep_at timestamp with time zone,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    lifetime bigint NOT NULL,
    expires_at timestamp with time zone,
    settled_at timestamp with time zone,
    size integer NOT NULL,
    search_text text NOT NULL,
    reason json NOT NULL,
    reasoning text,
    note text,
    error text,
    arguments json,
    original_arguments json,
    content json,
    baseline json,
    stale_reading json,
    answer json,
    CONSTRAINT ck_actions_executing_is_claimed CHECK ((((execution_status)::text <> 'executing'::text) OR (claim_id IS NOT NULL))),
    CONSTRAINT ck_actions_items_have_a_status CHECK (((kind IS NULL) = (status IS NULL)))
);
CREATE SEQUENCE public.actions_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.actions_seq_seq OWNED BY public.actions.seq;
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.events (
    id bigint NOT NULL,
    "position" bigint,
    action_id text NOT NULL,
    tenant text NOT NULL,
    type text NOT NULL,
    actor text,
    execution_status character varying(32) NOT NULL,
    revision integer NOT NULL,
    at timestamp with time zone NOT NULL,
    data json NOT NULL
);
CREATE SEQUENCE public.events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.events_id_seq OWNED BY public.events.id;
CREATE TABLE public.principals (
    id text NOT NULL,
    tenant text NOT NULL,
    name text NOT NULL,
    is_agent boolean NOT NULL,
    playbook text,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.seals (
    "position" bigint NOT NULL,
    salt text NOT NULL,
    data_digest text NOT NULL,
    hash text NOT NULL
);
CREATE TABLE public.tokens (
    id text NOT NULL,
    principal_id text NOT NULL,
    kind character varying(32) NOT NULL,
    role character varying(32) NOT NULL,
    digest text NOT NULL,
    parent_id text,
    created_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone,
    revoked_at timestamp with time zone
);
CREATE TABLE public.turns (
    record text NOT NULL,
    action_id text NOT NULL,
    claim_id text NOT NULL,
    held_until timestamp with time zone NOT NULL
);
CREATE TABLE public.votes (
    action_id text NOT NULL,
    revision integer NOT NULL,
    principal_id text NOT NULL,
    at timestamp with time zone NOT NULL
);
ALTER TABLE ONLY public.actions ALTER COLUMN seq SET DEFAULT nextval('public.actions_seq_seq'::regclass);
ALTER TABLE ONLY public.events ALTER COLUMN id SET DEFAULT nextval('public.events_id_seq'::regclass);
INSERT INTO public.actions VALUES (10, '33ab1921-accc-432d-b4b8-9a8411235bb4', 'default', '8c2192eb-4eef-4dd8-9b47-21a9a79dd351', 'agent', NULL, 'EMAIL', 'ledger.send_email', 0, 'borrower@example.com', NULL, NULL, NULL, 'dd3763329eda0b0e4a1dd5b0e65a613ba6810fe3f05d11111a073e66180addbd', NULL, '56faf773911a96c3', NULL, 'none', false, 'decisional', 'approved', 1, true, false, 1, 'reviewer', '2026-12-26 05:21:11.254589+00', '2026-12-26 05:21:13.561639+00', 'unknown', 4, false, 'bda35876-f087-4d1c-95a2-bafea87740de', NULL, false, '{"bda35876-f087-4d1c-95a2-bafea87740de": 1798262503.761588}', true, 4, '2026-12-26 05:22:29.287734+00', '2026-12-26 05:21:09.741274+00', '2026-12-26 05:21:13.561639+00', 604800000, '2027-01-02 05:21:09.741274+00', NULL, 84, '33ab1921-accc-432d-b4b8-9a8411235bb4 email ledger.send_email agent borrower@example.com to subject body borrower@example.com unknown hello', '{"code": "below_threshold", "message": "The agent''s confidence is too low for this to run by itself.", "rule": null, "threshold": 0.95}', NULL, NULL, 'The upstream ledger gave no answer: the connection was lost.', '{"to": "borrower@example.com", "subject": "unknown", "body": "Hello"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.actions VALUES (2, '7cbf9eec-84c8-4a04-8fbf-38f73f08cfd3', 'default', '8c2192eb-4eef-4dd8-9b47-21a9a79dd351', 'agent', NULL, 'REFUND', 'ledger.refund', 0.5, 'rejected', NULL, NULL, NULL, '8774cb00a9cc55336fc3ce7185bba1ae3179db47603bfadd084ea310248de993', NULL, '56faf773911a96c3', NULL, 'none', false, 'decisional', 'rejected', 0, false, false, 1, 'reviewer', '2026-12-26 05:20:25.77422+00', NULL, 'rejected', 2, false, NULL, NULL, false, '{}', true, 2, NULL, '2026-12-26 05:20:25.622233+00', '2026-12-26 05:20:25.77424+00', 604800000, '2027-01-02 05:20:25.622233+00', '2026-12-26 05:20:25.77424+00', 52, '7cbf9eec-84c8-4a04-8fbf-38f73f08cfd3 refund ledger.refund agent rejected it never arrived. order amount rejected 50', '{"code": "below_threshold", "message": "The agent''s confidence is too low for this to run by itself.", "rule": null, "threshold": 0.95}', 'It never arrived.', 'Already refunded.', NULL, '{"order": "rejected", "amount": 50}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.actions VALUES (1, '97433d1d-56e2-4c07-936e-c39f7f72fb37', 'default', '8c2192eb-4eef-4dd8-9b47-21a9a79dd351', 'agent', NULL, 'REFUND', 'ledger.refund', 0.5, 'approved', NULL, NULL, NULL, '2913a661fc21dbd1a8d8a290513b0754e7d45882e4029c0cf5ffa75777a1b1b5', NULL, '56faf773911a96c3', NULL, 'none', false, 'decisional', 'approved', 0, false, false, 1, 'reviewer', '2026-12-26 05:20:24.778046+00', NULL, 'executed', 4, false, 'c68d57cf-9441-4731-8aea-74e08d32510c', NULL, false, '{}', true, 4, NULL, '2026-12-26 05:20:24.330143+00', '2026-12-26 05:20:25.256116+00', 604800000, '2027-01-02 05:20:24.330143+00', '2026-12-26 05:20:25.256116+00', 175, '97433d1d-56e2-4c07-936e-c39f7f72fb37 refund ledger.refund agent approved it never arrived. order amount note tags approved 50 zoë''s parcel:
	«lost» 📦 \ ''', '{"code": "below_threshold", "message": "The agent''s confidence is too low for this to run by itself.", "rule": null, "threshold": 0.95}', 'It never arrived.', NULL, NULL, '{"order": "approved", "amount": 50, "note": "Zo\u00eb''s parcel:\n\t\u00ablost\u00bb \ud83d\udce6 \\ ''", "tags": []}', NULL, NULL, NULL, NULL, '{"content": [{"type": "text", "text": "{\"receipt\": 1}"}], "isError": false}');
INSERT INTO public.actions VALUES (4, '0dac38bf-8677-44d6-acc9-b4ee92541d35', 'default', '8c2192eb-4eef-4dd8-9b47-21a9a79dd351', 'agent', NULL, 'REFUND', 'ledger.refund', 0.5, 'cancelled', NULL, NULL, NULL, '0b46564858146d8fc80396d73c3ee9cff3737e72589ef8c146133c4d354a0478', NULL, '56faf773911a96c3', NULL, 'none', false, 'decisional', 'cancelled', 0, false, false, 1, NULL, NULL, NULL, 'cancelled', 2, false, NULL, NULL, false, '{}', true, 2, NULL, '2026-12-26 05:20:28.931309+00', '2026-12-26 05:20:29.802528+00', 604800000, '2027-01-02 05:20:28.931309+00', '2026-12-26 05:20:29.802528+00', 53, '0dac38bf-8677-44d6-acc9-b4ee92541d35 refund ledger.refund agent cancelled it never arrived. order amount cancelled 50', '{"code": "below_threshold", "message": "The agent''s confidence is too low for this to run by itself.", "rule": null, "threshold": 0.95}', 'It never arrived.', NULL, NULL, '{"order": "cancelled", "amount": 50}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.actions VALUES (3, '82c25fa0-37fd-4b24-b5db-0d642311c461', 'default', '8c2192eb-4eef-4dd8-9b47-21a9a79dd351', 'agent', NULL, 'REFUND', 'ledger.refund', 0.5, 'edited', NULL, NULL, NULL, 'b5fb601450166ede15eb50ea134da32d56e29fd722768eab2391b70ef7089e40', '9a07efe67b4fb707bab9b291a340fd474531b004eddb5924ea9c54082c59f6c3', '56faf773911a96c3', NULL, 'none', false, 'decisional', 'approved', 0, false, false, 2, 'reviewer', '2026-12-26 05:20:26.797054+00', NULL, 'executed', 5, false, '5ace1e9a-6797-458b-b3a0-01b26866f5df', NULL, false, '{}', true, 5, NULL, '2026-12-26 05:20:26.115292+00', '2026-12-26 05:20:27.872053+00', 604800000, '2027-01-02 05:20:26.115292+00', '2026-12-26 05:20:27.872053+00', 145, '82c25fa0-37fd-4b24-b5db-0d642311c461 refund ledger.refund agent edited it never arrived. order amount edited 45.5', '{"code": "below_threshold", "message": "The agent''s confidence is too low for this to run by itself.", "rule": null, "threshold": 0.95}', 'It never arrived.', NULL, NULL, '{"order": "edited", "amount": 45.5}', '{"order": "edited", "amount": 50}', NULL, NULL, NULL, '{"content": [{"type": "text", "text": "{\"receipt\": 2}"}], "isError": false}');
INSERT INTO public.actions VALUES (5, 'e4e7551a-195a-4c01-bc2e-cd8365cc17d4', 'default', '8c2192eb-4eef-4dd8-9b47-21a9a79dd351', 'agent', NULL, 'RECEIPT', 'ledger.issue_receipt', 0, NULL, NULL, NULL, NULL, 'bd416a37e88efd72112b4e517a04386c2d69fde73be84e143f7920a90e74e6c0', NULL, '56faf773911a96c3', NULL, 'none', false, 'decisional', 'expired', 0, false, false, 1, NULL, NULL, NULL, 'expired', 2, false, NULL, NULL, false, '{}', true, 2, NULL, '2026-12-26 05:20:30.763016+00', '2026-12-26 05:20:32.446031+00', 1000, '2026-12-26 05:20:31.763016+00', '2026-12-26 05:20:32.446031+00', 39, 'e4e7551a-195a-4c01-bc2e-cd8365cc17d4 receipt ledger.issue_receipt agent order expired', '{"code": "below_threshold", "message": "The agent''s confidence is too low for this to run by itself.", "rule": null, "threshold": 0.95}', NULL, NULL, NULL, '{"order": "expired"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.actions VALUES (6, '92ed3fd5-2a0e-4463-a2ea-951967c84958', 'default', '8c2192eb-4eef-4dd8-9b47-21a9a79dd351', 'agent', NULL, 'UPDATE', 'ledger.update_record', 0, 'stale', NULL, NULL, NULL, '1eb2cb38ff358a1c2007aaa1b95d8793ab29bd09ceb2a8ffc05591bc58d201fe', NULL, '56faf773911a96c3', NULL, 'none', false, 'decisional', 'approved', 0, false, false, 1, 'reviewer', '2026-12-26 05:20:34.164697+00', '2026-12-26 05:20:36.285421+00', 'stale', 3, false, NULL, NULL, false, '{}', true, 3, NULL, '2026-12-26 05:20:33.297134+00', '2026-12-26 05:20:36.285421+00', 315360000000, '2036-12-23 05:20:33.297134+00', '2026-12-26 05:20:36.285421+00', 127, '92ed3fd5-2a0e-4463-a2ea-951967c84958 update ledger.update_record agent stale id closing stale june', '{"code": "below_threshold", "message": "The agent''s confidence is too low for this to run by itself.", "rule": null, "threshold": 0.95}', NULL, NULL, 'The record changed after this was proposed, so nothing was sent.', '{"id": "stale", "closing": "June"}', NULL, NULL, '{"target": {"tool": "ledger.get_record", "arguments": {"id": "stale"}, "watch": ["written:closing"]}, "values": {"written:closing": {"closing": "May"}}, "taken_at": "2026-12-26T05:20:33.415309Z"}', '{"target": {"tool": "ledger.get_record", "arguments": {"id": "stale"}, "watch": ["written:closing"]}, "values": {"written:closing": {"closing": "July"}}, "taken_at": "2026-12-26T05:20:36.179646Z"}', NULL);
INSERT INTO public.actions VALUES (7, '7e1e0574-49f3-49c2-9e54-f50dacc03a6e', 'default', '8c2192eb-4eef-4dd8-9b47-21a9a79dd351', 'agent', NULL, 'UPDATE', 'ledger.update_record', 0, 'reopened', NULL, NULL, NULL, '7b1c4d9b81e2f83444b8bb3cc54814b0c4d4a61452b0be8f24cab91dd241b30c', NULL, '56faf773911a96c3', NULL, 'none', false, 'decisional', 'approved', 0, false, false, 2, 'reviewer', '2026-12-26 05:20:43.722127+00', NULL, 'executed', 7, false, '26246a91-e5fe-46c9-907a-84500862af8b', NULL, false, '{}', true, 7, NULL, '2026-12-26 05:20:37.905463+00', '2026-12-26 05:20:45.994603+00', 315360000000, '2036-12-23 05:20:42.763227+00', '2026-12-26 05:20:45.994603+00', 159, '7e1e0574-49f3-49c2-9e54-f50dacc03a6e update ledger.update_record agent reopened id closing reopened june', '{"code": "below_threshold", "message": "The agent''s confidence is too low for this to run by itself.", "rule": null, "threshold": 0.95}', NULL, NULL, NULL, '{"id": "reopened", "closing": "June"}', NULL, NULL, '{"target": {"tool": "ledger.get_record", "arguments": {"id": "reopened"}, "watch": ["written:closing"]}, "values": {"written:closing": {"closing": "July"}}, "taken_at": "2026-12-26T05:20:42.527995Z"}', NULL, '{"content": [{"type": "text", "text": "{\"receipt\": 3}"}], "isError": false}');
INSERT INTO public.actions VALUES (14, 'ecb2122b-65be-4054-8615-6bdbc27fda1e', 'default', '8c2192eb-4eef-4dd8-9b47-21a9a79dd351', 'agent', NULL, 'NOTE', 'ledger.add_note', 0, NULL, NULL, NULL, NULL, '90dc173898b2cf13bad64d0f328197b7abffc4d502b0a66e680e0af6d451fc25', NULL, '56faf773911a96c3', NULL, 'none', false, 'informational', 'pending', 2, false, true, 1, NULL, NULL, NULL, 'executed', 3, false, 'a5f1be60-1e1d-494a-8df1-fde51def7dc5', NULL, false, '{}', false, 0, NULL, '2026-12-26 05:21:38.758356+00', '2026-12-26 05:21:40.178509+00', 604800000, '2027-01-02 05:21:38.758356+00', '2026-12-26 05:21:40.178509+00', 130, 'ecb2122b-65be-4054-8615-6bdbc27fda1e note ledger.add_note agent text minutes owner called. 5', '{"code": "confident", "message": "The policy lets this run by itself.", "rule": null, "threshold": 0.0}', NULL, NULL, NULL, '{"text": "Called.", "minutes": 5, "owner": null}', NULL, NULL, NULL, NULL, '{"content": [{"type": "text", "text": "{\"receipt\": 8}"}], "isError": false}');
INSERT INTO public.actions VALUES (15, '4b5b682c-36ba-4a8f-8264-e481ec8e79ab', 'default', '8c2192eb-4eef-4dd8-9b47-21a9a79dd351', 'agent', NULL, 'REFUND', 'ledger.refund', 0, 'denied', NULL, NULL, NULL, 'd4d8ebde7c2318ccb2b2cf535bbe8c4c5cb9a67540aad5a4bab4d5cf71efcc99', NULL, '56faf773911a96c3', NULL, 'none', false, NULL, NULL, 2, false, false, 1, NULL, NULL, NULL, 'denied', 1, false, NULL, NULL, false, '{}', false, 0, NULL, '2026-12-26 05:21:41.394922+00', '2026-12-26 05:21:41.394922+00', 604800000, NULL, '2026-12-26 05:21:41.394922+00', 53, '4b5b682c-36ba-4a8f-8264-e481ec8e79ab refund ledger.refund agent denied order amount denied 60000', '{"code": "rule", "message": "A rule forbids this: args.amount > 50000", "rule": "args.amount > 50000", "threshold": null}', NULL, NULL, 'A rule forbids this: args.amount > 50000', '{"order": "denied", "amount": 60000}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.actions VALUES (16, 'b490316b-022b-4adc-ad54-1bb78d740b94', 'default', '8c2192eb-4eef-4dd8-9b47-21a9a79dd351', 'agent', NULL, 'BRIEF', NULL, 0, NULL, NULL, NULL, NULL, '43246c48d0552734a4574dd18787b87d418f0b2280a2bddee75be30e577cd2db', NULL, '56faf773911a96c3', NULL, 'none', false, 'content', 'pending', 2, false, false, 1, NULL, NULL, NULL, 'not_applicable', 1, false, NULL, NULL, false, '{}', false, 0, NULL, '2026-12-26 05:21:42.980343+00', '2026-12-26 05:21:42.980343+00', 604800000, NULL, '2026-12-26 05:21:42.980343+00', 53, 'b490316b-022b-4adc-ad54-1bb78d740b94 brief agent text # today
two loans are at risk.', '{"code": "content", "message": "Content is delivered to the inbox.", "rule": null, "threshold": null}', NULL, NULL, NULL, NULL, NULL, '"# Today\nTwo loans are at risk."', NULL, NULL, NULL);
INSERT INTO public.actions VALUES (13, '33390dab-166c-4b98-90f2-1ff714a9a7dc', 'default', '8c2192eb-4eef-4dd8-9b47-21a9a79dd351', 'agent', NULL, 'UPDATE', 'ledger.update_record', 0, 'waiting', NULL, NULL, 'waiting', '6cae73a75a68ae3e016c1e19c8b7dff5513350cb9f2a16c360f71b9dd6c1ad82', NULL, '56faf773911a96c3', NULL, 'none', false, 'decisional', 'pending', 0, false, false, 1, NULL, NULL, NULL, 'pending_approval', 1, false, NULL, NULL, false, '{}', true, 1, '2026-12-26 05:22:34.068469+00', '2026-12-26 05:21:36.481014+00', '2026-12-26 05:21:36.481014+00', 315360000000, '2036-12-23 05:21:36.481014+00', NULL, 90, '33390dab-166c-4b98-90f2-1ff714a9a7dc update ledger.update_record agent waiting id closing waiting june', '{"code": "below_threshold", "message": "The agent''s confidence is too low for this to run by itself.", "rule": null, "threshold": 0.95}', NULL, NULL, NULL, '{"id": "waiting", "closing": "June"}', NULL, NULL, '{"target": {"tool": "ledger.get_record", "arguments": {"id": "waiting"}, "watch": ["written:closing"]}, "values": {"written:closing": {"closing": "May"}}, "taken_at": "2026-12-26T05:21:36.619791Z"}', NULL, NULL);
INSERT INTO public.actions VALUES (8, 'f3293fec-7b55-407e-bf73-f8293dc3a10c', 'default', '8c2192eb-4eef-4dd8-9b47-21a9a79dd351', 'agent', NULL, 'REFUND', 'ledger.refund', 0.5, 'failed', NULL, NULL, NULL, 'ba227a1a4bedbd1634d237db96890177c24217603009daa8407adcafc4a30d7d', NULL, '56faf773911a96c3', NULL, 'none', false, 'decisional', 'approved', 0, false, false, 1, 'reviewer', '2026-12-26 05:20:48.37482+00', '2026-12-26 05:20:54.804517+00', 'failed', 8, false, 'c9ff00e4-81c4-4644-a808-9fbcc1992d0c', NULL, false, '{}', true, 8, NULL, '2026-12-26 05:20:47.319892+00', '2026-12-26 05:20:54.804517+00', 604800000, '2027-01-02 05:20:47.319892+00', '2026-12-26 05:20:54.804517+00', 50, 'f3293fec-7b55-407e-bf73-f8293dc3a10c refund ledger.refund agent failed it never arrived. order amount failed 50', '{"code": "below_threshold", "message": "The agent''s confidence is too low for this to run by itself.", "rule": null, "threshold": 0.95}', 'It never arrived.', NULL, 'The upstream ledger did not run the call: it answered HTTP 429.', '{"order": "failed", "amount": 50}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.actions VALUES (9, '26af57fe-308f-4d6e-ac3d-6b7869207cd6', 'default', '8c2192eb-4eef-4dd8-9b47-21a9a79dd351', 'agent', NULL, 'REFUND', 'ledger.refund', 0.5, 'retried', NULL, NULL, NULL, 'e47f58221bd58fcfc0e1afe4d677251c273877b1a198cb16c33f2dd2d593fcbd', NULL, '56faf773911a96c3', NULL, 'none', false, 'decisional', 'approved', 0, false, false, 1, 'reviewer', '2026-12-26 05:20:56.357886+00', NULL, 'executed', 11, false, 'f6ce85b8-5b25-48b3-a08e-006d0c6c5c90', NULL, false, '{}', true, 11, NULL, '2026-12-26 05:20:55.996283+00', '2026-12-26 05:21:08.090508+00', 604800000, '2027-01-02 05:20:55.996283+00', '2026-12-26 05:21:08.090508+00', 118, '26af57fe-308f-4d6e-ac3d-6b7869207cd6 refund ledger.refund agent retried it never arrived. order amount retried 50', '{"code": "below_threshold", "message": "The agent''s confidence is too low for this to run by itself.", "rule": null, "threshold": 0.95}', 'It never arrived.', NULL, NULL, '{"order": "retried", "amount": 50}', NULL, NULL, NULL, NULL, '{"content": [{"type": "text", "text": "{\"receipt\": 4}"}], "isError": false}');
INSERT INTO public.actions VALUES (12, '5c5323e9-c31a-4dac-8c61-53e709f498a2', 'default', '8c2192eb-4eef-4dd8-9b47-21a9a79dd351', 'agent', NULL, 'REFUND', 'ledger.refund', 0.5, 'verified', NULL, NULL, NULL, '35ebdfd38d37768c037ca389e0ec3000a14ca70d68f9c2898b643b6b72f03264', NULL, '56faf773911a96c3', NULL, 'none', false, 'decisional', 'approved', 0, false, false, 1, 'reviewer', '2026-12-26 05:21:27.72927+00', NULL, 'executed', 5, false, '4542714d-cd94-4ff7-ba4e-bbf377b7fc9e', NULL, false, '{"4542714d-cd94-4ff7-ba4e-bbf377b7fc9e": 1798262520.790765}', true, 5, NULL, '2026-12-26 05:21:24.800724+00', '2026-12-26 05:21:33.634959+00', 604800000, '2027-01-02 05:21:24.800724+00', '2026-12-26 05:21:33.634959+00', 52, '5c5323e9-c31a-4dac-8c61-53e709f498a2 refund ledger.refund agent verified it never arrived. order amount verified 50', '{"code": "below_threshold", "message": "The agent''s confidence is too low for this to run by itself.", "rule": null, "threshold": 0.95}', 'It never arrived.', NULL, NULL, '{"order": "verified", "amount": 50}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.actions VALUES (11, 'e89a15d9-0825-4c4e-a04a-9d6f90935eca', 'default', '8c2192eb-4eef-4dd8-9b47-21a9a79dd351', 'agent', NULL, 'EMAIL', 'ledger.send_email', 0, 'borrower@example.com', NULL, NULL, NULL, '35d2f0f4c68e671d24ee6ceeb84837865831f8234f0d59f00d26e245a8e73e13', NULL, '56faf773911a96c3', NULL, 'none', false, 'decisional', 'approved', 1, true, false, 1, 'reviewer', '2026-12-26 05:21:16.214663+00', NULL, 'executed', 5, false, '2fb0d31a-8b1a-46fe-9e00-6913207b42cb', NULL, false, '{"2fb0d31a-8b1a-46fe-9e00-6913207b42cb": 1798262507.92689}', true, 5, NULL, '2026-12-26 05:21:15.216074+00', '2026-12-26 05:21:19.922761+00', 604800000, '2027-01-02 05:21:15.216074+00', '2026-12-26 05:21:19.922761+00', 85, 'e89a15d9-0825-4c4e-a04a-9d6f90935eca email ledger.send_email agent borrower@example.com to subject body borrower@example.com resolved hello', '{"code": "below_threshold", "message": "The agent''s confidence is too low for this to run by itself.", "rule": null, "threshold": 0.95}', NULL, NULL, NULL, '{"to": "borrower@example.com", "subject": "resolved", "body": "Hello"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.actions VALUES (17, 'a5cedc0d-d4ad-4359-9623-b0ab85593f01', 'default', '8c2192eb-4eef-4dd8-9b47-21a9a79dd351', 'agent', NULL, 'REFUND', 'ledger.refund', 0.5, 'redacted', NULL, NULL, NULL, 'f5d92186caa3e39f9ab8fe010c3a7df2b7592a4fc6afc35c5704a59fff4b811d', NULL, '56faf773911a96c3', NULL, 'fields', false, 'decisional', 'approved', 0, false, false, 1, 'reviewer', '2026-12-26 05:21:46.332207+00', NULL, 'executed', 5, false, 'f1d29a71-f4c3-4ce0-ba5e-8dff03df80cf', NULL, false, '{}', true, 5, NULL, '2026-12-26 05:21:45.187267+00', '2026-12-26 05:21:48.054671+00', 604800000, '2027-01-02 05:21:45.187267+00', '2026-12-26 05:21:48.054671+00', 139, 'a5cedc0d-d4ad-4359-9623-b0ab85593f01 refund ledger.refund agent redacted it never arrived. order amount note redacted 50 [redacted]', '{"code": "below_threshold", "message": "The agent''s confidence is too low for this to run by itself.", "rule": null, "threshold": 0.95}', 'It never arrived.', NULL, NULL, '{"order": "redacted", "amount": 50, "note": "[redacted]"}', NULL, NULL, NULL, NULL, '{"content": [{"type": "text", "text": "{\"receipt\": 9}"}], "isError": false}');
INSERT INTO public.alembic_version VALUES ('0001');
INSERT INTO public.events VALUES (1, 1, '97433d1d-56e2-4c07-936e-c39f7f72fb37', 'default', 'proposed', 'agent', 'pending_approval', 1, '2026-12-26 05:20:24.445796+00', '{"tool": "ledger.refund", "arguments": {"order": "approved", "amount": 50, "note": "Zo\u00eb''s parcel:\n\t\u00ablost\u00bb \ud83d\udce6 \\ ''", "tags": []}, "confidence": 0.5, "reasoning": "It never arrived.", "actionType": "REFUND", "reason": "The agent''s confidence is too low for this to run by itself.", "policy": "56faf773911a96c3"}');
INSERT INTO public.events VALUES (2, 2, '97433d1d-56e2-4c07-936e-c39f7f72fb37', 'default', 'approved', 'reviewer', 'queued', 1, '2026-12-26 05:20:24.778236+00', '{}');
INSERT INTO public.events VALUES (3, 3, '97433d1d-56e2-4c07-936e-c39f7f72fb37', 'default', 'claimed', NULL, 'executing', 1, '2026-12-26 05:20:25.161497+00', '{"claim": "c68d57cf-9441-4731-8aea-74e08d32510c"}');
INSERT INTO public.events VALUES (4, 4, '97433d1d-56e2-4c07-936e-c39f7f72fb37', 'default', 'executed', NULL, 'executed', 1, '2026-12-26 05:20:25.256188+00', '{"claim": "c68d57cf-9441-4731-8aea-74e08d32510c", "result": {"receipt": 1}}');
INSERT INTO public.events VALUES (5, 5, '7cbf9eec-84c8-4a04-8fbf-38f73f08cfd3', 'default', 'proposed', 'agent', 'pending_approval', 1, '2026-12-26 05:20:25.658746+00', '{"tool": "ledger.refund", "arguments": {"order": "rejected", "amount": 50}, "confidence": 0.5, "reasoning": "It never arrived.", "actionType": "REFUND", "reason": "The agent''s confidence is too low for this to run by itself.", "policy": "56faf773911a96c3"}');
INSERT INTO public.events VALUES (6, 6, '7cbf9eec-84c8-4a04-8fbf-38f73f08cfd3', 'default', 'rejected', 'reviewer', 'rejected', 1, '2026-12-26 05:20:25.774312+00', '{"note": "Already refunded."}');
INSERT INTO public.events VALUES (7, 7, '82c25fa0-37fd-4b24-b5db-0d642311c461', 'default', 'proposed', 'agent', 'pending_approval', 1, '2026-12-26 05:20:26.146393+00', '{"tool": "ledger.refund", "arguments": {"order": "edited", "amount": 50}, "confidence": 0.5, "reasoning": "It never arrived.", "actionType": "REFUND", "reason": "The agent''s confidence is too low for this to run by itself.", "policy": "56faf773911a96c3"}');
INSERT INTO public.events VALUES (8, 8, '82c25fa0-37fd-4b24-b5db-0d642311c461', 'default', 'edited', 'reviewer', 'pending_approval', 2, '2026-12-26 05:20:26.507063+00', '{"before": {"order": "edited", "amount": 50}, "after": {"order": "edited", "amount": 45.5}}');
INSERT INTO public.events VALUES (9, 9, '82c25fa0-37fd-4b24-b5db-0d642311c461', 'default', 'approved', 'reviewer', 'queued', 2, '2026-12-26 05:20:26.797319+00', '{}');
INSERT INTO public.events VALUES (10, 10, '82c25fa0-37fd-4b24-b5db-0d642311c461', 'default', 'claimed', NULL, 'executing', 2, '2026-12-26 05:20:27.56679+00', '{"claim": "5ace1e9a-6797-458b-b3a0-01b26866f5df"}');
INSERT INTO public.events VALUES (11, 11, '82c25fa0-37fd-4b24-b5db-0d642311c461', 'default', 'executed', NULL, 'executed', 2, '2026-12-26 05:20:27.872135+00', '{"claim": "5ace1e9a-6797-458b-b3a0-01b26866f5df", "result": {"receipt": 2}}');
INSERT INTO public.events VALUES (12, 12, '0dac38bf-8677-44d6-acc9-b4ee92541d35', 'default', 'proposed', 'agent', 'pending_approval', 1, '2026-12-26 05:20:29.305655+00', '{"tool": "ledger.refund", "arguments": {"order": "cancelled", "amount": 50}, "confidence": 0.5, "reasoning": "It never arrived.", "actionType": "REFUND", "reason": "The agent''s confidence is too low for this to run by itself.", "policy": "56faf773911a96c3"}');
INSERT INTO public.events VALUES (13, 13, '0dac38bf-8677-44d6-acc9-b4ee92541d35', 'default', 'cancelled', 'agent', 'cancelled', 1, '2026-12-26 05:20:29.805039+00', '{}');
INSERT INTO public.events VALUES (14, 14, 'e4e7551a-195a-4c01-bc2e-cd8365cc17d4', 'default', 'proposed', 'agent', 'pending_approval', 1, '2026-12-26 05:20:30.916607+00', '{"tool": "ledger.issue_receipt", "arguments": {"order": "expired"}, "confidence": 0.0, "actionType": "RECEIPT", "reason": "The agent''s confidence is too low for this to run by itself.", "policy": "56faf773911a96c3"}');
INSERT INTO public.events VALUES (15, 15, 'e4e7551a-195a-4c01-bc2e-cd8365cc17d4', 'default', 'expired', NULL, 'expired', 1, '2026-12-26 05:20:32.446133+00', '{}');
INSERT INTO public.events VALUES (16, 16, '92ed3fd5-2a0e-4463-a2ea-951967c84958', 'default', 'proposed', 'agent', 'pending_approval', 1, '2026-12-26 05:20:33.634406+00', '{"tool": "ledger.update_record", "arguments": {"id": "stale", "closing": "June"}, "confidence": 0.0, "actionType": "UPDATE", "reason": "The agent''s confidence is too low for this to run by itself.", "policy": "56faf773911a96c3"}');
INSERT INTO public.events VALUES (17, 17, '92ed3fd5-2a0e-4463-a2ea-951967c84958', 'default', 'approved', 'reviewer', 'queued', 1, '2026-12-26 05:20:34.186143+00', '{}');
INSERT INTO public.events VALUES (18, 18, '92ed3fd5-2a0e-4463-a2ea-951967c84958', 'default', 'stale', NULL, 'stale', 1, '2026-12-26 05:20:36.285523+00', '{"error": "The record changed after this was proposed, so nothing was sent."}');
INSERT INTO public.events VALUES (19, 19, '7e1e0574-49f3-49c2-9e54-f50dacc03a6e', 'default', 'proposed', 'agent', 'pending_approval', 1, '2026-12-26 05:20:38.629638+00', '{"tool": "ledger.update_record", "arguments": {"id": "reopened", "closing": "June"}, "confidence": 0.0, "actionType": "UPDATE", "reason": "The agent''s confidence is too low for this to run by itself.", "policy": "56faf773911a96c3"}');
INSERT INTO public.events VALUES (20, 20, '7e1e0574-49f3-49c2-9e54-f50dacc03a6e', 'default', 'approved', 'reviewer', 'queued', 1, '2026-12-26 05:20:39.52567+00', '{}');
INSERT INTO public.events VALUES (21, 21, '7e1e0574-49f3-49c2-9e54-f50dacc03a6e', 'default', 'stale', NULL, 'stale', 1, '2026-12-26 05:20:41.272588+00', '{"error": "The record changed after this was proposed, so nothing was sent."}');
INSERT INTO public.events VALUES (22, 22, '7e1e0574-49f3-49c2-9e54-f50dacc03a6e', 'default', 'reopened', 'reviewer', 'pending_approval', 2, '2026-12-26 05:20:42.76335+00', '{}');
INSERT INTO public.events VALUES (23, 23, '7e1e0574-49f3-49c2-9e54-f50dacc03a6e', 'default', 'approved', 'reviewer', 'queued', 2, '2026-12-26 05:20:43.722324+00', '{}');
INSERT INTO public.events VALUES (24, 24, '7e1e0574-49f3-49c2-9e54-f50dacc03a6e', 'default', 'claimed', NULL, 'executing', 2, '2026-12-26 05:20:45.677944+00', '{"claim": "26246a91-e5fe-46c9-907a-84500862af8b"}');
INSERT INTO public.events VALUES (25, 25, '7e1e0574-49f3-49c2-9e54-f50dacc03a6e', 'default', 'executed', NULL, 'executed', 2, '2026-12-26 05:20:45.994685+00', '{"claim": "26246a91-e5fe-46c9-907a-84500862af8b", "result": {"receipt": 3}}');
INSERT INTO public.events VALUES (26, 26, 'f3293fec-7b55-407e-bf73-f8293dc3a10c', 'default', 'proposed', 'agent', 'pending_approval', 1, '2026-12-26 05:20:47.63182+00', '{"tool": "ledger.refund", "arguments": {"order": "failed", "amount": 50}, "confidence": 0.5, "reasoning": "It never arrived.", "actionType": "REFUND", "reason": "The agent''s confidence is too low for this to run by itself.", "policy": "56faf773911a96c3"}');
INSERT INTO public.events VALUES (27, 27, 'f3293fec-7b55-407e-bf73-f8293dc3a10c', 'default', 'approved', 'reviewer', 'queued', 1, '2026-12-26 05:20:48.374988+00', '{}');
INSERT INTO public.events VALUES (28, 28, 'f3293fec-7b55-407e-bf73-f8293dc3a10c', 'default', 'claimed', NULL, 'executing', 1, '2026-12-26 05:20:49.259038+00', '{"claim": "649b98fd-0a90-4c30-bcaa-bbaf25a629f9"}');
INSERT INTO public.events VALUES (29, 29, 'f3293fec-7b55-407e-bf73-f8293dc3a10c', 'default', 'requeued', NULL, 'queued', 1, '2026-12-26 05:20:49.509879+00', '{"claim": "649b98fd-0a90-4c30-bcaa-bbaf25a629f9", "error": "The upstream ledger did not run the call: it answered HTTP 429."}');
INSERT INTO public.events VALUES (30, 30, 'f3293fec-7b55-407e-bf73-f8293dc3a10c', 'default', 'claimed', NULL, 'executing', 1, '2026-12-26 05:20:51.465638+00', '{"claim": "295f14b4-89ea-48d2-8864-11686914f95b"}');
INSERT INTO public.events VALUES (31, 31, 'f3293fec-7b55-407e-bf73-f8293dc3a10c', 'default', 'requeued', NULL, 'queued', 1, '2026-12-26 05:20:51.90685+00', '{"claim": "295f14b4-89ea-48d2-8864-11686914f95b", "error": "The upstream ledger did not run the call: it answered HTTP 429."}');
INSERT INTO public.events VALUES (32, 32, 'f3293fec-7b55-407e-bf73-f8293dc3a10c', 'default', 'claimed', NULL, 'executing', 1, '2026-12-26 05:20:54.270533+00', '{"claim": "c9ff00e4-81c4-4644-a808-9fbcc1992d0c"}');
INSERT INTO public.events VALUES (38, 38, '26af57fe-308f-4d6e-ac3d-6b7869207cd6', 'default', 'claimed', NULL, 'executing', 1, '2026-12-26 05:21:00.046641+00', '{"claim": "b8fe40cf-2654-4c9e-83fd-357adf68294f"}');
INSERT INTO public.events VALUES (33, 33, 'f3293fec-7b55-407e-bf73-f8293dc3a10c', 'default', 'failed', NULL, 'failed', 1, '2026-12-26 05:20:54.804596+00', '{"claim": "c9ff00e4-81c4-4644-a808-9fbcc1992d0c", "error": "The upstream ledger did not run the call: it answered HTTP 429."}');
INSERT INTO public.events VALUES (37, 37, '26af57fe-308f-4d6e-ac3d-6b7869207cd6', 'default', 'requeued', NULL, 'queued', 1, '2026-12-26 05:20:57.123688+00', '{"claim": "786016b1-85b9-4f87-9b76-7aad63f90f68", "error": "The upstream ledger did not run the call: it answered HTTP 429."}');
INSERT INTO public.events VALUES (41, 41, '26af57fe-308f-4d6e-ac3d-6b7869207cd6', 'default', 'failed', NULL, 'failed', 1, '2026-12-26 05:21:03.970265+00', '{"claim": "3806d8aa-6a02-4d12-8887-357d836a4c75", "error": "The upstream ledger did not run the call: it answered HTTP 429."}');
INSERT INTO public.events VALUES (59, 59, '33390dab-166c-4b98-90f2-1ff714a9a7dc', 'default', 'proposed', 'agent', 'pending_approval', 1, '2026-12-26 05:21:36.870811+00', '{"tool": "ledger.update_record", "arguments": {"id": "waiting", "closing": "June"}, "confidence": 0.0, "actionType": "UPDATE", "reason": "The agent''s confidence is too low for this to run by itself.", "policy": "56faf773911a96c3"}');
INSERT INTO public.events VALUES (48, 48, '33ab1921-accc-432d-b4b8-9a8411235bb4', 'default', 'unanswered', NULL, 'unknown', 1, '2026-12-26 05:21:13.561699+00', '{"error": "The upstream ledger gave no answer: the connection was lost."}');
INSERT INTO public.events VALUES (50, 50, 'e89a15d9-0825-4c4e-a04a-9d6f90935eca', 'default', 'approved', 'reviewer', 'queued', 1, '2026-12-26 05:21:16.214978+00', '{}');
INSERT INTO public.events VALUES (51, 51, 'e89a15d9-0825-4c4e-a04a-9d6f90935eca', 'default', 'claimed', NULL, 'executing', 1, '2026-12-26 05:21:17.542989+00', '{"claim": "2fb0d31a-8b1a-46fe-9e00-6913207b42cb"}');
INSERT INTO public.events VALUES (60, 60, 'ecb2122b-65be-4054-8615-6bdbc27fda1e', 'default', 'proposed', 'agent', 'queued', 1, '2026-12-26 05:21:39.143958+00', '{"tool": "ledger.add_note", "arguments": {"text": "Called.", "minutes": 5, "owner": null}, "confidence": 0.0, "actionType": "NOTE", "reason": "The policy lets this run by itself.", "policy": "56faf773911a96c3"}');
INSERT INTO public.events VALUES (53, 53, 'e89a15d9-0825-4c4e-a04a-9d6f90935eca', 'default', 'resolved_happened', 'reviewer', 'executed', 1, '2026-12-26 05:21:19.960235+00', '{}');
INSERT INTO public.events VALUES (54, 54, '5c5323e9-c31a-4dac-8c61-53e709f498a2', 'default', 'proposed', 'agent', 'pending_approval', 1, '2026-12-26 05:21:25.855458+00', '{"tool": "ledger.refund", "arguments": {"order": "verified", "amount": 50}, "confidence": 0.5, "reasoning": "It never arrived.", "actionType": "REFUND", "reason": "The agent''s confidence is too low for this to run by itself.", "policy": "56faf773911a96c3"}');
INSERT INTO public.events VALUES (35, 35, '26af57fe-308f-4d6e-ac3d-6b7869207cd6', 'default', 'approved', 'reviewer', 'queued', 1, '2026-12-26 05:20:56.358093+00', '{}');
INSERT INTO public.events VALUES (61, 61, 'ecb2122b-65be-4054-8615-6bdbc27fda1e', 'default', 'claimed', NULL, 'executing', 1, '2026-12-26 05:21:39.632072+00', '{"claim": "a5f1be60-1e1d-494a-8df1-fde51def7dc5"}');
INSERT INTO public.events VALUES (36, 36, '26af57fe-308f-4d6e-ac3d-6b7869207cd6', 'default', 'claimed', NULL, 'executing', 1, '2026-12-26 05:20:57.045418+00', '{"claim": "786016b1-85b9-4f87-9b76-7aad63f90f68"}');
INSERT INTO public.events VALUES (39, 39, '26af57fe-308f-4d6e-ac3d-6b7869207cd6', 'default', 'requeued', NULL, 'queued', 1, '2026-12-26 05:21:00.387468+00', '{"claim": "b8fe40cf-2654-4c9e-83fd-357adf68294f", "error": "The upstream ledger did not run the call: it answered HTTP 429."}');
INSERT INTO public.events VALUES (63, 63, '4b5b682c-36ba-4a8f-8264-e481ec8e79ab', 'default', 'proposed', 'agent', 'denied', 1, '2026-12-26 05:21:41.591891+00', '{"tool": "ledger.refund", "arguments": {"order": "denied", "amount": 60000}, "confidence": 0.0, "actionType": "REFUND", "reason": "A rule forbids this: args.amount > 50000", "policy": "56faf773911a96c3"}');
INSERT INTO public.events VALUES (44, 44, '26af57fe-308f-4d6e-ac3d-6b7869207cd6', 'default', 'executed', NULL, 'executed', 1, '2026-12-26 05:21:08.090603+00', '{"claim": "f6ce85b8-5b25-48b3-a08e-006d0c6c5c90", "result": {"receipt": 4}}');
INSERT INTO public.events VALUES (49, 49, 'e89a15d9-0825-4c4e-a04a-9d6f90935eca', 'default', 'proposed', 'agent', 'pending_approval', 1, '2026-12-26 05:21:15.542567+00', '{"tool": "ledger.send_email", "arguments": {"to": "borrower@example.com", "subject": "resolved", "body": "Hello"}, "confidence": 0.0, "actionType": "EMAIL", "reason": "The agent''s confidence is too low for this to run by itself.", "policy": "56faf773911a96c3"}');
INSERT INTO public.events VALUES (64, 64, 'b490316b-022b-4adc-ad54-1bb78d740b94', 'default', 'proposed', 'agent', 'not_applicable', 1, '2026-12-26 05:21:43.44508+00', '{"content": "# Today\nTwo loans are at risk.", "confidence": 0.0, "actionType": "BRIEF", "reason": "Content is delivered to the inbox.", "policy": "56faf773911a96c3"}');
INSERT INTO public.events VALUES (34, 34, '26af57fe-308f-4d6e-ac3d-6b7869207cd6', 'default', 'proposed', 'agent', 'pending_approval', 1, '2026-12-26 05:20:56.153479+00', '{"tool": "ledger.refund", "arguments": {"order": "retried", "amount": 50}, "confidence": 0.5, "reasoning": "It never arrived.", "actionType": "REFUND", "reason": "The agent''s confidence is too low for this to run by itself.", "policy": "56faf773911a96c3"}');
INSERT INTO public.events VALUES (40, 40, '26af57fe-308f-4d6e-ac3d-6b7869207cd6', 'default', 'claimed', NULL, 'executing', 1, '2026-12-26 05:21:03.809219+00', '{"claim": "3806d8aa-6a02-4d12-8887-357d836a4c75"}');
INSERT INTO public.events VALUES (42, 42, '26af57fe-308f-4d6e-ac3d-6b7869207cd6', 'default', 'retried', 'reviewer', 'queued', 1, '2026-12-26 05:21:04.904275+00', '{}');
INSERT INTO public.events VALUES (62, 62, 'ecb2122b-65be-4054-8615-6bdbc27fda1e', 'default', 'executed', NULL, 'executed', 1, '2026-12-26 05:21:40.178596+00', '{"claim": "a5f1be60-1e1d-494a-8df1-fde51def7dc5", "result": {"receipt": 8}}');
INSERT INTO public.events VALUES (46, 46, '33ab1921-accc-432d-b4b8-9a8411235bb4', 'default', 'approved', 'reviewer', 'queued', 1, '2026-12-26 05:21:11.254782+00', '{}');
INSERT INTO public.events VALUES (56, 56, '5c5323e9-c31a-4dac-8c61-53e709f498a2', 'default', 'claimed', NULL, 'executing', 1, '2026-12-26 05:21:30.281781+00', '{"claim": "4542714d-cd94-4ff7-ba4e-bbf377b7fc9e"}');
INSERT INTO public.events VALUES (67, 67, 'a5cedc0d-d4ad-4359-9623-b0ab85593f01', 'default', 'claimed', NULL, 'executing', 1, '2026-12-26 05:21:47.639403+00', '{"claim": "f1d29a71-f4c3-4ce0-ba5e-8dff03df80cf"}');
INSERT INTO public.events VALUES (69, 69, 'a5cedc0d-d4ad-4359-9623-b0ab85593f01', 'default', 'redacted', NULL, 'executed', 1, '2026-12-26 05:21:49.335803+00', '{"fields": ["note"], "proofs": {"65": "fe57998e8cd71d9514c0b0b008de8978c915bcf75671b50b0ab9ab9d316a1c95"}}');
INSERT INTO public.events VALUES (43, 43, '26af57fe-308f-4d6e-ac3d-6b7869207cd6', 'default', 'claimed', NULL, 'executing', 1, '2026-12-26 05:21:07.654722+00', '{"claim": "f6ce85b8-5b25-48b3-a08e-006d0c6c5c90"}');
INSERT INTO public.events VALUES (47, 47, '33ab1921-accc-432d-b4b8-9a8411235bb4', 'default', 'claimed', NULL, 'executing', 1, '2026-12-26 05:21:13.23683+00', '{"claim": "bda35876-f087-4d1c-95a2-bafea87740de"}');
INSERT INTO public.events VALUES (55, 55, '5c5323e9-c31a-4dac-8c61-53e709f498a2', 'default', 'approved', 'reviewer', 'queued', 1, '2026-12-26 05:21:27.729474+00', '{}');
INSERT INTO public.events VALUES (57, 57, '5c5323e9-c31a-4dac-8c61-53e709f498a2', 'default', 'unanswered', NULL, 'unknown', 1, '2026-12-26 05:21:30.652758+00', '{"error": "The upstream ledger gave no answer: the connection was lost."}');
INSERT INTO public.events VALUES (68, 68, 'a5cedc0d-d4ad-4359-9623-b0ab85593f01', 'default', 'executed', NULL, 'executed', 1, '2026-12-26 05:21:48.054762+00', '{"claim": "f1d29a71-f4c3-4ce0-ba5e-8dff03df80cf", "result": {"receipt": 9}}');
INSERT INTO public.events VALUES (65, 65, 'a5cedc0d-d4ad-4359-9623-b0ab85593f01', 'default', 'proposed', 'agent', 'pending_approval', 1, '2026-12-26 05:21:45.676076+00', '{"tool": "ledger.refund", "arguments": {"order": "redacted", "amount": 50, "note": "[redacted]"}, "confidence": 0.5, "reasoning": "It never arrived.", "actionType": "REFUND", "reason": "The agent''s confidence is too low for this to run by itself.", "policy": "56faf773911a96c3"}');
INSERT INTO public.events VALUES (45, 45, '33ab1921-accc-432d-b4b8-9a8411235bb4', 'default', 'proposed', 'agent', 'pending_approval', 1, '2026-12-26 05:21:10.131481+00', '{"tool": "ledger.send_email", "arguments": {"to": "borrower@example.com", "subject": "unknown", "body": "Hello"}, "confidence": 0.0, "actionType": "EMAIL", "reason": "The agent''s confidence is too low for this to run by itself.", "policy": "56faf773911a96c3"}');
INSERT INTO public.events VALUES (66, 66, 'a5cedc0d-d4ad-4359-9623-b0ab85593f01', 'default', 'approved', 'reviewer', 'queued', 1, '2026-12-26 05:21:46.33251+00', '{}');
INSERT INTO public.events VALUES (52, 52, 'e89a15d9-0825-4c4e-a04a-9d6f90935eca', 'default', 'unanswered', NULL, 'unknown', 1, '2026-12-26 05:21:17.727056+00', '{"error": "The upstream ledger gave no answer: the connection was lost."}');
INSERT INTO public.events VALUES (58, 58, '5c5323e9-c31a-4dac-8c61-53e709f498a2', 'default', 'verified', NULL, 'executed', 1, '2026-12-26 05:21:33.635045+00', '{}');
INSERT INTO public.principals VALUES ('8c2192eb-4eef-4dd8-9b47-21a9a79dd351', 'default', 'agent', true, NULL, '2026-12-26 05:20:22.91708+00');
INSERT INTO public.principals VALUES ('bce951e0-60fe-4462-b34b-fd4957ef3e38', 'default', 'reviewer', false, NULL, '2026-12-26 05:20:22.96911+00');
INSERT INTO public.principals VALUES ('d0c54768-8ece-425d-8f63-f4f9e11cf241', 'default', 'former', false, NULL, '2026-12-26 05:20:23.026801+00');
INSERT INTO public.seals VALUES (1, '"cef11654a5b7459403069b7be650575f"', 'beca0d657fbf8f1444461d31cc2861ce764ff3d1b74c724e15a66f5f7c21b278', 'c1de056f7db1fef3edefa2b9e6c07557393f593c7eee5d5faf4c4f40a81b72bd');
INSERT INTO public.seals VALUES (2, '"2b6375ce6fe955de54a01acc2facc235"', '2942e3934c82b3e10f416105f1436ff04332a27bb4b8a709c68cff3cd3cd53c8', 'a640933547bc296054563770c1b956915d4d6100a1bff8c32d2863c9b04fbfba');
INSERT INTO public.seals VALUES (3, '"296be8afef6c5c5759bc96232d4f85a7"', '89c51669893ce5d57e7618ae35962177309ace65a6ae1120860731d7cdd06abb', 'e17973c8347bdecaed010f1c90a3cb4bcda18966481c622e3d9eb52f873f48c2');
INSERT INTO public.seals VALUES (4, '"eeb065debf74e9a989bf9f569e495d48"', '14b708c03ab04a1e8cc2f4a55df0fd53f97f2db761791475cbb6232db3d1b1c3', '31beb1e72464e07476152031af2c9a0699732fc8815fc1e9387257521b866605');
INSERT INTO public.seals VALUES (5, '"aefadccd23f836da2657277c9a06a864"', 'bdacea78e2063c3c7d2591d713dab82934492cdcdee33da7a3ddb9cf30f69e70', '0834d2b3d411cd10a7634d17b75431947d0b0bf72a1f0a681b0aeda77c1edc1d');
INSERT INTO public.seals VALUES (6, '"3a99039be18710b7c970c5ef257f57b7"', '3a4ac8c9da8e2c62a29ceac621d6b584bc17dea741bdec22609f9d5a462987b7', 'c5592781eb17a5197ddfcb80da0adc280ade6eb58e1a97c3e47f2a1554c8bc60');
INSERT INTO public.seals VALUES (7, '"414c6d8347b44ff5c38832c5553e902a"', 'a3886634eeb835b98a1a36ae464b7d3b61b08d3c9ac2d5865ebafcf2fe1ecc27', 'e3ac52eaea9763570ea3c4f7bdf1abe77a368d7165594b2631a37312169ee3a0');
INSERT INTO public.seals VALUES (8, '"448183dc555fea6ffd46b924fdc0dfb2"', 'a8904da3a3b853b4a6474a92c9429312922269d2e77c22eeda9f3723a0ca09ca', 'addec3cf235869460d0044b55241a8dad6d50d7038be2c0ba435f80af1beb1e5');
INSERT INTO public.seals VALUES (9, '"e49e3fd43984d57d50db3d94ed821959"', 'f2369e01c19a02def945259a7f1f3ce86e9f83e83effe8598730c69c8fb04cbf', '14fc28547452c994f9c88144f38926679402472af13e6982a8fb2151df9cbfb5');
INSERT INTO public.seals VALUES (10, '"a287dd2f310374f68ec6ca1bafb26d23"', '478230b0f974673e9512bf1378743a514e60fd128d5c5dfc71d25a75a8c2e503', 'ee921f6d72655bb0a894e64fdc3e933e0c9a8aaba88b6c15779bd6422ebd985b');
INSERT INTO public.seals VALUES (11, '"3d25db4d32f68087b5a0472c59ed9eaf"', '787a894dee31ea06423325fbf36d3cc986871a165f9328afc71ccaa9495a11c3', '2e9b4f1fce062a4f92300d14795806ed965a7e6fa3b07d97fe6e82bf75213b79');
INSERT INTO public.seals VALUES (12, '"0f0b02a5d28eb7b1f6f7895a08d797ae"', 'c6d5bf558013a54c054e53a06de2db4f01cde8908f4219cf17cb4c6bfe6f1d06', 'd41db925c4a08f05ee487595bbc146be2de9d1f7d06e17aba130195dd40d06e6');
INSERT INTO public.seals VALUES (13, '"1abc96cfb5bafda764ce7ce8824cedce"', '094cd8ae960be98e5dcd0d622aafb5afb01a0df4cc2955a096fbc46b79bff186', '770fd68a6f440b9556becc86ca5fb99e364d80413bc15df6574b4068c5930fbb');
INSERT INTO public.seals VALUES (14, '"5ac1e6949f47c43d5f2269d20c7aa2fc"', 'de19efbc7799606882db4b0619b7fabf6db115fa319bcff11bfa010319698f47', '99af279368b06a6b46279bfe360f30f01a33a54579b10fc4aa813631b94223bd');
INSERT INTO public.seals VALUES (15, '"060dc227c3801ca243f25ca1b3d0117e"', '41884c73dea60ef081b5b959105734e024948128e35ca89513b1c7adc4ee2dab', 'f2487bf08d41c8c466bc1bedbd8dd90b96aa968ae689dff962204bba0230d511');
INSERT INTO public.seals VALUES (16, '"0553376680d9cd5ff56fc56b1f9b71f8"', '87eeefc879e1672d8c3d86054dc0bd63d753d0ee3256149230373556a3e4132c', '25c8d7bd9cc0969917944209688035e01b3c98f7caa35f708cc3d22ede38996d');
INSERT INTO public.seals VALUES (17, '"cbccbec9da4bd3e9b5243c4859d952b4"', '32f198968bda88b5af044ca89f2b3f1f67554fba830913a3ea52da8254c31d68', '86fef806c32e9c5024ccc682320da80226e8e469b16662e6552cc27c106c8806');
INSERT INTO public.seals VALUES (18, '"a9dd5ad030e98183422697dc203cf936"', 'a0b4927d91f2915a5d4924c326f9a85b4d93f50403544540aa199935380b94d2', 'ed1be378cd2f1da5da1864e8a3f6201453962aa60faa295666ef31db52a808b9');
INSERT INTO public.seals VALUES (19, '"934efddecc268efa77d841e0c67880f8"', '8fde8469ee7a36a33159edc7671c7201bee58aed55a4b1b69b3ef6a30a2ed822', '0837f5be4d076c8d7ae0f9a2bc17179853168c94c1b48af34416720a1487cc79');
INSERT INTO public.seals VALUES (20, '"cd3c60a9882738296a380558143f06b7"', '26374c2ba3fe89a099946d1faec8784c4869b29404882f26ef7c246d959202d9', '5322dc641856d87d61a369c86185322f56cae3e4d3784b25614db7a0fd72516f');
INSERT INTO public.seals VALUES (21, '"2f09e346e6532ebc23090e78ab3e08f0"', '684a2fb432417385ef604944537f2b96debfc7658d159e9e151983be7ea3b427', '942bd4307c37a5633d3a4201478dd8a0ce25f9030d9271bd4b2670246b9ab48e');
INSERT INTO public.seals VALUES (22, '"ba166acd92d1812ae271ea12e318e7d3"', 'b443cb10734e0c56e3341501fb9ba43afc51be4e89e581f5dec0ad8445805949', '53512a1c8bc4ad9835c7c489e5c6efbccea7f5fa476e8cfc5241c16be1568761');
INSERT INTO public.seals VALUES (23, '"321c7db2dac4d99c92c462e27ef2e6b5"', '2792e0746faa893b610f7040e4ca35dab4edeaba8ac33e28ebd245c920a56b58', 'dd748b277ade155098c63e346cbbd373992e37ad808bcc01c65682012a7c1c87');
INSERT INTO public.seals VALUES (24, '"7105bd6df78ee392ff83f5fad88f0260"', '39a5cbd8c7731c0406810c10075c6d0e1754281cceff56f6f383e0feaf092595', '56ae11c42fe50441e8a1896c09b001b17ebd524345182a5a331557a7ac039fd4');
INSERT INTO public.seals VALUES (25, '"b30da673fd0168dd66fdce2369484c6d"', 'bb2b098f5a1321ad32eebb48639e9b26a5a9b19d1152bc7abec75f54f98ba140', '0f7cd5a69e7f314daf503a86fefdc178b65567dd39eaef85e9b3f22c7690a022');
INSERT INTO public.seals VALUES (26, '"b8a3342689eee8f2631cb419a0b841e2"', 'd8dc8bb7a1b30a5dc21da4f82c17a25726a9c230021111660ce69b9f0da1ac6c', 'ef15f4b814d94d42775e7716767b036d8ee28e509de8ece8f3aac3ccd03166e9');
INSERT INTO public.seals VALUES (27, '"ebb1cd757f508cb0b5ffe7ced6791711"', 'a251725044c7c161034231751f7027cd065f57bb27ee41e93b586f18a35d7b42', '1ff2d91650f16bd1f421966f29f72f593ff05aa8640f0eb1d3431e9c7d619394');
INSERT INTO public.seals VALUES (28, '"635d25e9acbd5fa6672643828a2adc02"', '9f6d01a69e8737e61201e14f417b10d372504ed933335e74027ccaf70835cd42', '4b7ba446d78c61ce56f83ccf4190cebbcae2da6766b6ba4756b66fef6d6adaee');
INSERT INTO public.seals VALUES (29, '"ee07f3275a4d9127879cc543a89317e5"', '780ad219ff62fcbeee8b8380e335ab2eff2400c74d18abcede38fc592053cf80', '106357583bb704a961ca40f94f65be098a00738ae121daa78aed93886e021a66');
INSERT INTO public.seals VALUES (30, '"ab4c75ae1e4f8551283ec982ec7a09a8"', 'f70949b932605653aa45b91dec7a95aa997d7f9015fa0442e41c030a36a9f5b4', '770ba158230d0769d20be7ae82c51f8a06a69b4fa32c08c57a27ad1013d51b83');
INSERT INTO public.seals VALUES (31, '"3a00f603ff1d56faebcfeaa116a79991"', '33d4683d846f8d34b27c1e9f9549db17b0a9db648447cee04f3a2054f82e322b', '2063bb52b85e82b1669a1945f8d08052489765fd4b79ecb8ba66b2336e9a43a9');
INSERT INTO public.seals VALUES (32, '"a1c5d31eab780eedcb0127becaae3d01"', '7fa28b437a5d5911e228c466ab86ec2b05ffc28ddfcc21f3332f106844a4164c', 'fba515416f25d25d97dc20a6304adc1085abd5b1ec7baffb68c8502481954ae5');
INSERT INTO public.seals VALUES (33, '"8308fa962bdb3d5f388f6a04855567ad"', 'd3e7aaa39ab84fa5e7c5d5c3e0e2e1e7293c3452d4e80b603cf1c62b5a9fe47a', '0a7e543d4b5afedbb347a02980c7dde3db8926bcbf8e34e0b4c98c13100790b6');
INSERT INTO public.seals VALUES (34, '"b3a7ba5e2948d39d0f5151976df77728"', '26904b7c3b1659c8dc03c99a7bf68e29446393e6ab81bad6192e8567565bf8ec', 'c50f48e250b8d8790b8a8bb06ab65c5ebbd114395557fa17c83874849665861f');
INSERT INTO public.seals VALUES (35, '"60e571873c4356579fefec39b47747c7"', '166028de95b9f1ad9501540bf5254f02b3f2aea84e50404fd115f0b2ba7e7281', '86c85175227965a8135757c6cfaedd90745ba89117e631febf36b4d374fc6939');
INSERT INTO public.seals VALUES (36, '"7ecc25408183519ba805c41b58f40fd6"', 'b04735be07e1cd4b7acf12097af9654ca51dc2ec783cc6a8d6dc2eb6bf530dfe', '567793e22251de358e0036bfe75b1bd113137b994a02fee74ecbbd9906e65b50');
INSERT INTO public.seals VALUES (37, '"63769ec9c29348a9647f845d088ef6e7"', '892e2cfb24f7aadfaae737b72137e05c7aac4b1ab94c5ebdbd2112fdb744716d', 'af7dee862c77f0b95e541dacf7a15d35282ba0d0edfab183a97068794e039127');
INSERT INTO public.seals VALUES (38, '"6f1823f0d062df0383de50761bc2def4"', '1999819e663f8818a71a1dcd3faccecdc99924174de5243dff025a59b3a94d45', 'b925c745bec089a06b7f1595b35918baf4b5658dc7c5f6bdcc8392c305e8ef6a');
INSERT INTO public.seals VALUES (39, '"88eefae78334f2ce33bc1dd462c9dfa7"', 'bb3eed25524b18642ae7a3ded734a0ee3ce865bae616d00c01977de350b98e3f', '98606d0dc8cf9ec146a3e6f2ef86f8813fdc5005a6f240c1e9800fad853152e7');
INSERT INTO public.seals VALUES (40, '"1f9198b4ae2cba4849e448c9d0230d29"', 'ff944b1b896bb4ef181d8856a0fda0f8bb6265566c5e5c3e4dd0da1ce4e7f23c', '3e8578a4f239f89ba97d081954e69515f53782cd06de77bf1f94f80cb5b6356d');
INSERT INTO public.seals VALUES (41, '"0b2e3c9bad484b5cea12f404330e3c18"', 'f52583de269bbd4b631f7b4b4b5f7a6b2fe5f836a2bce6ddfd4e740d050082fa', 'fcb8bc7c07816f84406953204a581799374767fc20e2e5f71a4c5934600b3467');
INSERT INTO public.seals VALUES (56, '"0e7152040552296080539ba9e12e79b3"', '1bf1d50662ccb841554f27dfe15d2868e93c9219e15bd5a702e8b9f66c2ca8b7', '3e90c1f14338a256406e73812b93632ac342260867981a4e0f0cef0f5b8332e1');
INSERT INTO public.seals VALUES (57, '"15446cf7fc627dc3ee130fa2f1484b7c"', 'd78e3a8d7cac17675c2b9fca631e1942734504e7cfd76c9fa16bfc54fce7f84c', 'c2c1b1efa82afee8ee8a66dc6e3bdd47a3c5a391a0e7211a6111a98e8634b0ff');
INSERT INTO public.seals VALUES (42, '"b3f931f223f8544a47b624a7bfbe3753"', 'e64163b141604a3a62f326f3423feb1582d0381f3569c86db1fa75a427e9be1e', 'ab96747675e7cbdd88ee1972622d9798726f9e98114026e473a6ab55c30d470a');
INSERT INTO public.seals VALUES (49, '"5cdc79c4ad5410f55f187bc0a3fe35bd"', '7f470fb1b78d72845c59ea89da42896cc68f022e6a5cf388b9d1b24bd3b832ff', '9789f7ea87636a3489baee9e0854ee4bb8672f85c319473335c37888a7131197');
INSERT INTO public.seals VALUES (43, '"57f91c4f384c28a572a7f76f11e322da"', 'b2b02bc7be9aec838c284f9fd02508dedb95e57dbad3b9182f3e51466372498b', '6ed06d820cbe79b7a4f98742fff7e2d3ebd2cf50abbc64d3e9915c447893644c');
INSERT INTO public.seals VALUES (44, '"f610c2f5edc3dbda41ffdf6026c9156e"', 'cf14b6b8be74d40beb714781105ad5b325b15251d8867a5cfad9a740b7f29032', '05d7b80055e8b2bc5da6c664f97718596851aba1f98f990d9f42f9cefceebf6c');
INSERT INTO public.seals VALUES (45, '"2532b1c29b981e33bcbb151ae9a4b55f"', 'c2a7b5857a6ffdda703091f9ae4b7e7e8260c3feb370de57c053d9e29da057c6', '968f240c0b4bd4a31631c8fd6b583c958fc847c792e8e62e074364cb8e7720ed');
INSERT INTO public.seals VALUES (46, '"f51530ee08282f628a1b78e3f0e082b9"', 'bff1f124716fc6304cd72932e6853b8ed07ec8081137d49f19f7081dad822d4f', 'd1e6cb72375d3a1150af107d55bec23fde09454931423ce2ca65e063bf8f7f94');
INSERT INTO public.seals VALUES (47, '"a91e3634f954dad700c689a89c557fc0"', '36640385c0645bc9b1346128c17f69feea10613e36adef4634d5fb26409ef403', 'b2fd32b7ec7f1d56c41a3b6f8bb0e986e7980511671ed5b93daae625159611f8');
INSERT INTO public.seals VALUES (48, '"71a9603205111ce98ab3cd24f8078188"', 'a0f5cd8d71f410e3373e8dc1c6abf2c8f311b0e94b1e2be2c92ad522e552474b', 'b6738240f0f5d69c008a30128703712160a88a7572d79b68cba90a4eca1231b1');
INSERT INTO public.seals VALUES (54, '"e5d12f81eaad94006827da33da0bd7e5"', 'f6e41f86dcdb55459e4e403b88ae0f797b75e562ef77182a019ef6500994a606', '0377ebab65852d8e7b20da38598f7786768bc6e342222dc4b8321749f40cec98');
INSERT INTO public.seals VALUES (58, '"60b9d5cfee0b326a620d6e9acdbd5b32"', 'ef2f762fa22bf98bc1ce440851cbacd21195d0edcaef59f0aa821830222aaae8', '1eca18db129dbc11f37fdb204fbd8661c3d2e3e3077a945c04936823b62cd66b');
INSERT INTO public.seals VALUES (50, '"b602633c2d923f272a53797ad587939a"', '4282a2f3e7de752f2e8227e69f1bc977c488caf93638a6d7d08637d1e2abd890', '6b086d5365f4bec1fe696e4041d85117015747c28bbc2c837ab510393e24bff6');
INSERT INTO public.seals VALUES (51, '"485b627c1cdb584216e3234362e981be"', 'a74b01b6d8a66d98755e34a38637165b4bd75bc8d6ea73b03d246378b616acae', '866a496dcaa3e6c343ecb8ae4fdbb63756b9f6c37127a9d1b6603aac116a7378');
INSERT INTO public.seals VALUES (52, '"f78173606718af6c1119c777211d33c0"', '53735b1118a6211f7299b76ba4d73dcce1ce5b95f0831200c780786ae2e5d995', '69f47220f9e6f03a5ae7a7ae1f97dd06ffbb7e344b1ae42258118a49bfee1cda');
INSERT INTO public.seals VALUES (55, '"937b54c5536043d42f86c50a30158361"', '4d13540375dc88761e315a34f537f8ae62682b5869cea5baf19e03cc01c7263e', '87709d2c9c1a5a9619c78c691db44d793ef27ac3195009afe137fa8b6a1df649');
INSERT INTO public.seals VALUES (53, '"0c0ff766238fc7d919f532dadf20c3d9"', 'f311f579c98cec44bbebbf3e01e4f8b1bfbf42d2e168d310ce0c1f43deacb9f5', 'bb299525aea1190a829ade91de822b4c39ac86b11c723c0f1ae912ad99e69e11');
INSERT INTO public.seals VALUES (59, '"6d1e812890ef10eb1d7e328fd92612b9"', '4f6230936fe82bdd7c2e53b78e673889afeecb1f2620f74f71ebfb91181f94d3', '2bc9d455f30cd67f38fdabe7ca33e6d1ea115e32096e0523cc0efbf582e4e16e');
INSERT INTO public.seals VALUES (60, '"7b45f0cc72179405aa1e7fd287c27044"', 'd3b9086c1518a81d561f2ec97898ca43dd8d2be6e758bcb73ee736497319c5f1', '95357074cc38a2f9287911d07af5062f83563239cb144fe8a8d32f77c28d5dca');
INSERT INTO public.seals VALUES (61, '"0088e46d0b16fcd36503c7ce3a8d3aeb"', '6756c1798bd523a0756de179e64e3f68b384ec732d3a8fe09e3a93b4b32ee265', 'd873dff49a8f867b373f787df0ea898c0c81fcec8878e93805acdbfe4487022b');
INSERT INTO public.seals VALUES (62, '"fe01833dc78b67ab5e0d7528c95f3cd7"', '72badd3386896e67c7972e92a468d783b123766a9eec37a8b8c26369732e4536', '064d71a5f089f2311b8212aa904698682f0cb608283520e6420f80211f0e7cea');
INSERT INTO public.seals VALUES (63, '"2903b0c07b11a3e3fa4d4cbc4e75d355"', '4a5fb04a1a4bfb294d570fb950dfdb20c7739592367f3bb9ca7e94d289cb2340', '9fcbee68daf70b808f8e818e1547be632a3ea2af1f38d3d842af66361f6f9ea7');
INSERT INTO public.seals VALUES (64, '"721bd7754539aab55bef389caa2b573c"', '6a82d54c6c8d8859572dbfa0241c0cb53c594f9bda945ce688b9fa3df44d651f', '0ac38f46145e380e4c224d8ead10f3f775dbb12386e76196d48f0531686e4745');
INSERT INTO public.seals VALUES (66, '"62b7644ff0c18686b22c5f4fd50dc65f"', '01cb8c630d2952e37f14a9f1be0c38e566f2c6df95c0c573c05d955448101151', '238bd402a6a5c160723553442e229a91e11ba38db16c159e400def4da011c314');
INSERT INTO public.seals VALUES (67, '"369990af5138f2f187db05807977ecc0"', '8ac5a6a75c8fbdcc53fdf638972f4d94111be7d3ba37f735c400bb6b69a18c23', '947b32339b3a78a08adfd176c5765712804004ab3d6bc804d001bd855ba09413');
INSERT INTO public.seals VALUES (68, '"3dc948daa1186ab19970c845610dbc35"', '2d78089cb8e8e80402556b4fa711d6bc127bef4c9877495e73d1327b57cb159e', 'e095ffe2f7daf0a675b46762ee2324617b301ac032c8da7d50fbef7e4025d552');
INSERT INTO public.seals VALUES (65, '{"tool": "f29b3c975a9fb120285c6fd9ba193c22", "arguments": {"order": "4fe4142c260b0f3d46b7d98a1eeac48e", "amount": "c3f8c6fa946134ab50c3016ff6334f17", "note": ["bfd5796f6f474b3272461dea6468217a1a58b2fe14ba0af360b03afb89978e6e"]}, "confidence": "67202983c47be0668775ba5953f6d48e", "reasoning": "b985a1e1d09a607aff8c012c5ec4a30b", "actionType": "6268dd6a40119596a3491278b00e320a", "reason": "3614254a230c60c2f7cdc6503460462b", "policy": "677a28d2ce05a77e90b2bb8e39554eb0"}', '2d8a92f69e6e03eac2d80faeb05263a14f92e1967b1260ad8df57bb90b10bcf9', '1d8912330cd77671462158f63a5227ca85f2a23442a05e144544cec5db2bcdaa');
INSERT INTO public.seals VALUES (69, '"c3b9d85bfc2c80a567a9723f5f1d3666"', '5af77afe2c82f4312c06a0e88e8fee00a008d32abb4a53ac7b8529f6acd04584', '5ca7206a638074abcd8005266fd423e79e0d72227c2d838e0bf0a0c9187ed821');
INSERT INTO public.tokens VALUES ('tok_22ec9f275a6e', '8c2192eb-4eef-4dd8-9b47-21a9a79dd351', 'api', 'agent', '842b7e2ad92bddf8e2a96edd3dd74a31c3fab92b472f1f309e387b33d4ba8eee', NULL, '2026-12-26 05:20:22.922974+00', NULL, NULL);
INSERT INTO public.tokens VALUES ('tok_2761c62cda57', 'bce951e0-60fe-4462-b34b-fd4957ef3e38', 'api', 'admin', '6afd8f7908a15614f0e9d36f643d642084168d4ce57aa312e43f5b94a0b70936', NULL, '2026-12-26 05:20:22.973782+00', NULL, NULL);
INSERT INTO public.tokens VALUES ('tok_d3be3b011266', 'd0c54768-8ece-425d-8f63-f4f9e11cf241', 'api', 'reviewer', 'b3ed67a6d8fa40f4dcfc798b357ce7e572ffc269da4903107a744a75dc3d0b49', NULL, '2026-12-26 05:20:23.029745+00', NULL, '2026-12-26 05:20:23.594084+00');
INSERT INTO public.votes VALUES ('97433d1d-56e2-4c07-936e-c39f7f72fb37', 1, 'bce951e0-60fe-4462-b34b-fd4957ef3e38', '2026-12-26 05:20:24.778068+00');
INSERT INTO public.votes VALUES ('82c25fa0-37fd-4b24-b5db-0d642311c461', 2, 'bce951e0-60fe-4462-b34b-fd4957ef3e38', '2026-12-26 05:20:26.797083+00');
INSERT INTO public.votes VALUES ('92ed3fd5-2a0e-4463-a2ea-951967c84958', 1, 'bce951e0-60fe-4462-b34b-fd4957ef3e38', '2026-12-26 05:20:34.164723+00');
INSERT INTO public.votes VALUES ('7e1e0574-49f3-49c2-9e54-f50dacc03a6e', 1, 'bce951e0-60fe-4462-b34b-fd4957ef3e38', '2026-12-26 05:20:39.525431+00');
INSERT INTO public.votes VALUES ('7e1e0574-49f3-49c2-9e54-f50dacc03a6e', 2, 'bce951e0-60fe-4462-b34b-fd4957ef3e38', '2026-12-26 05:20:43.72215+00');
INSERT INTO public.votes VALUES ('f3293fec-7b55-407e-bf73-f8293dc3a10c', 1, 'bce951e0-60fe-4462-b34b-fd4957ef3e38', '2026-12-26 05:20:48.374838+00');
INSERT INTO public.votes VALUES ('26af57fe-308f-4d6e-ac3d-6b7869207cd6', 1, 'bce951e0-60fe-4462-b34b-fd4957ef3e38', '2026-12-26 05:20:56.357909+00');
INSERT INTO public.votes VALUES ('33ab1921-accc-432d-b4b8-9a8411235bb4', 1, 'bce951e0-60fe-4462-b34b-fd4957ef3e38', '2026-12-26 05:21:11.254612+00');
INSERT INTO public.votes VALUES ('e89a15d9-0825-4c4e-a04a-9d6f90935eca', 1, 'bce951e0-60fe-4462-b34b-fd4957ef3e38', '2026-12-26 05:21:16.214701+00');
INSERT INTO public.votes VALUES ('5c5323e9-c31a-4dac-8c61-53e709f498a2', 1, 'bce951e0-60fe-4462-b34b-fd4957ef3e38', '2026-12-26 05:21:27.729295+00');
INSERT INTO public.votes VALUES ('a5cedc0d-d4ad-4359-9623-b0ab85593f01', 1, 'bce951e0-60fe-4462-b34b-fd4957ef3e38', '2026-12-26 05:21:46.332239+00');
SELECT pg_catalog.setval('public.actions_seq_seq', 17, true);
SELECT pg_catalog.setval('public.events_id_seq', 69, true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.actions
    ADD CONSTRAINT pk_actions PRIMARY KEY (seq);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT pk_events PRIMARY KEY (id);
ALTER TABLE ONLY public.principals
    ADD CONSTRAINT pk_principals PRIMARY KEY (id);
ALTER TABLE ONLY public.seals
    ADD CONSTRAINT pk_seals PRIMARY KEY ("position");
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT pk_tokens PRIMARY KEY (id);
ALTER TABLE ONLY public.turns
    ADD CONSTRAINT pk_turns PRIMARY KEY (record);
ALTER TABLE ONLY public.votes
    ADD CONSTRAINT pk_votes PRIMARY KEY (action_id, revision, principal_id);
ALTER TABLE ONLY public.actions
    ADD CONSTRAINT uq_actions_id UNIQUE (id);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT uq_events_position UNIQUE ("position");
ALTER TABLE ONLY public.principals
    ADD CONSTRAINT uq_principals_tenant_name UNIQUE (tenant, name);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT uq_tokens_digest UNIQUE (digest);
CREATE INDEX ix_actions_attention ON public.actions USING btree (tenant, attention_since) WHERE (attention_since IS NOT NULL);
CREATE INDEX ix_actions_by_state ON public.actions USING btree (execution_status, tenant);
CREATE INDEX ix_actions_calls ON public.actions USING btree (fingerprint, execution_status, settled_at);
CREATE INDEX ix_actions_edits ON public.actions USING btree (edited_fingerprint) WHERE (edited_fingerprint IS NOT NULL);
CREATE INDEX ix_actions_inbox ON public.actions USING btree (tenant, status, kind, urgency, seq) WHERE (status IS NOT NULL);
CREATE INDEX ix_actions_leases ON public.actions USING btree (lease_until) WHERE (lease_until IS NOT NULL);
CREATE INDEX ix_actions_log ON public.actions USING btree (tenant, seq);
CREATE INDEX ix_actions_of_agent ON public.actions USING btree (agent_id, execution_status, settled_at);
CREATE INDEX ix_actions_over_time ON public.actions USING btree (tenant, created_at);
CREATE INDEX ix_actions_sweep ON public.actions USING btree (sweep_at) WHERE (sweep_at IS NOT NULL);
CREATE INDEX ix_events_action_id ON public.events USING btree (action_id);
CREATE INDEX ix_events_unplaced ON public.events USING btree (id) WHERE ("position" IS NULL);
CREATE INDEX ix_tokens_principal_id ON public.tokens USING btree (principal_id);
CREATE INDEX ix_turns_action_id ON public.turns USING btree (action_id);
CREATE UNIQUE INDEX uq_actions_idempotency ON public.actions USING btree (agent_id, idempotency_key) WHERE (idempotency_key IS NOT NULL);
ALTER TABLE ONLY public.actions
    ADD CONSTRAINT fk_actions_agent_id FOREIGN KEY (agent_id) REFERENCES public.principals(id);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT fk_events_action_id FOREIGN KEY (action_id) REFERENCES public.actions(id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT fk_tokens_principal_id FOREIGN KEY (principal_id) REFERENCES public.principals(id);
ALTER TABLE ONLY public.turns
    ADD CONSTRAINT fk_turns_action_id FOREIGN KEY (action_id) REFERENCES public.actions(id);
ALTER TABLE ONLY public.votes
    ADD CONSTRAINT fk_votes_action_id FOREIGN KEY (action_id) REFERENCES public.actions(id);
ALTER TABLE ONLY public.votes
    ADD CONSTRAINT fk_votes_principal_id FOREIGN KEY (principal_id) REFERENCES public.principals(id);
