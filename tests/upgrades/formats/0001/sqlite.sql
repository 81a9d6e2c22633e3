BEGIN TRANSACTION;
CREATE TABLE actions (
	seq INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	tenant TEXT NOT NULL, 
	agent_id TEXT NOT NULL, 
	agent_name TEXT NOT NULL, 
	playbook TEXT, 
	action_type TEXT, 
	tool TEXT, 
	confidence DOUBLE NOT NULL, 
	subject_id TEXT, 
	target_user_id TEXT, 
	group_id TEXT, 
	idempotency_key TEXT, 
	fingerprint TEXT NOT NULL, 
	edited_fingerprint TEXT, 
	policy_version TEXT NOT NULL, 
	trace TEXT, 
	redaction VARCHAR(32) NOT NULL, 
	policy_redacted BOOLEAN NOT NULL, 
	kind VARCHAR(32), 
	status VARCHAR(32), 
	urgency SMALLINT NOT NULL, 
	draft BOOLEAN NOT NULL, 
	fyi BOOLEAN NOT NULL, 
	revision INTEGER NOT NULL, 
	decided_by TEXT, 
	decided_at DATETIME, 
	attention_since DATETIME, 
	execution_status VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	outlived_request BOOLEAN NOT NULL, 
	claim_id TEXT, 
	lease_until DATETIME, 
	resendable BOOLEAN NOT NULL, 
	unanswered JSON NOT NULL, 
	"deferred" BOOLEAN NOT NULL, 
	woken_version INTEGER NOT NULL, 
	sweep_at DATETIME, 
	created_at DATETIME NOT NULL, 
	updated_at DATETIME NOT NULL, 
	lifetime BIGINT NOT NULL, 
	expires_at DATETIME, 
	settled_at DATETIME, 
	size INTEGER NOT NULL, 
	search_text TEXT NOT NULL, 
	reason JSON NOT NULL, 
	reasoning TEXT, 
	note TEXT, 
	error TEXT, 
	arguments JSON, 
	original_arguments JSON, 
	content JSON, 
	baseline JSON, 
	stale_reading JSON, 
	answer JSON, 
	CONSTRAINT pk_actions PRIMARY KEY (seq), 
	CONSTRAINT ck_actions_executing_is_claimed CHECK (execution_status <> 'executing' OR claim_id IS NOT NULL), 
	CONSTRAINT ck_actions_items_have_a_status CHECK ((kind IS NULL) = (status IS NULL)), 
	CONSTRAINT fk_actions_agent_id FOREIGN KEY(agent_id) REFERENCES principals (id), 
	CONSTRAINT uq_actions_id UNIQUE (id)
);
INSERT INTO "actions" VALUES(1,'216ad39e-0411-478b-b0a3-f40c5fc02c17','default','0264e143-e3ce-4b2d-aea8-d3e92c28b1a6','agent',NULL,'REFUND','ledger.refund',0.5,'approved',NULL,NULL,NULL,'2913a661fc21dbd1a8d8a290513b0754e7d45882e4029c0cf5ffa75777a1b1b5',NULL,'9e83c499102e7ff8',NULL,'none',0,'decisional','approved',0,0,0,1,'reviewer','2026-12-26 05:19:46.126953',NULL,'executed',4,0,'891035e9-77ad-4099-9e8d-38b20671cfa8',NULL,0,'{}',1,4,NULL,'2026-12-26 05:19:45.857163','2026-12-26 05:19:46.819971',604800000,'2027-01-02 05:19:45.857163','2026-12-26 05:19:46.819971',175,'216ad39e-0411-478b-b0a3-f40c5fc02c17 refund ledger.refund agent approved it never arrived. order amount note tags approved 50 zoë''s parcel:
	«lost» 📦 \ ''','{"code": "below_threshold", "message": "The agent''s confidence is too low for this to run by itself.", "rule": null, "threshold": 0.95}','It never arrived.',NULL,NULL,'{"order": "approved", "amount": 50, "note": "Zo\u00eb''s parcel:\n\t\u00ablost\u00bb \ud83d\udce6 \\ ''", "tags": []}',NULL,NULL,NULL,NULL,'{"content": [{"type": "text", "text": "{\"receipt\": 1}"}], "isError": false}');
INSERT INTO "actions" VALUES(2,'c4caf7e5-6acf-4e1d-8c12-8ced69c9d096','default','0264e143-e3ce-4b2d-aea8-d3e92c28b1a6','agent',NULL,'REFUND','ledger.refund',0.5,'rejected',NULL,NULL,NULL,'8774cb00a9cc55336fc3ce7185bba1ae3179db47603bfadd084ea310248de993',NULL,'9e83c499102e7ff8',NULL,'none',0,'decisional','rejected',0,0,0,1,'reviewer','2026-12-26 05:19:47.820670',NULL,'rejected',2,0,NULL,NULL,0,'{}',1,2,NULL,'2026-12-26 05:19:47.471387','2026-12-26 05:19:47.820697',604800000,'2027-01-02 05:19:47.471387','2026-12-26 05:19:47.820697',52,'c4caf7e5-6acf-4e1d-8c12-8ced69c9d096 refund ledger.refund agent rejected it never arrived. order amount rejected 50','{"code": "below_threshold", "message": "The agent''s confidence is too low for this to run by itself.", "rule": null, "threshold": 0.95}','It never arrived.','Already refunded.',NULL,'{"order": "rejected", "amount": 50}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "actions" VALUES(3,'11058c6e-d0b2-4b60-8961-4b341240a257','default','0264e143-e3ce-4b2d-aea8-d3e92c28b1a6','agent',NULL,'REFUND','ledger.refund',0.5,'edited',NULL,NULL,NULL,'b5fb601450166ede15eb50ea134da32d56e29fd722768eab2391b70ef7089e40','9a07efe67b4fb707bab9b291a340fd474531b004eddb5924ea9c54082c59f6c3','9e83c499102e7ff8',NULL,'none',0,'decisional','approved',0,0,0,2,'reviewer','2026-12-26 05:19:48.994433',NULL,'executed',5,0,'90ad7cca-553e-4629-9fc3-af81366d755e',NULL,0,'{}',1,5,NULL,'2026-12-26 05:19:48.476844','2026-12-26 05:19:49.471186',604800000,'2027-01-02 05:19:48.476844','2026-12-26 05:19:49.471186',145,'11058c6e-d0b2-4b60-8961-4b341240a257 refund ledger.refund agent edited it never arrived. order amount edited 45.5','{"code": "below_threshold", "message": "The agent''s confidence is too low for this to run by itself.", "rule": null, "threshold": 0.95}','It never arrived.',NULL,NULL,'{"order": "edited", "amount": 45.5}','{"order": "edited", "amount": 50}',NULL,NULL,NULL,'{"content": [{"type": "text", "text": "{\"receipt\": 2}"}], "isError": false}');
INSERT INTO "actions" VALUES(4,'6fc6e936-758a-41a9-b784-69ed5342b7cf','default','0264e143-e3ce-4b2d-aea8-d3e92c28b1a6','agent',NULL,'REFUND','ledger.refund',0.5,'cancelled',NULL,NULL,NULL,'0b46564858146d8fc80396d73c3ee9cff3737e72589ef8c146133c4d354a0478',NULL,'9e83c499102e7ff8',NULL,'none',0,'decisional','cancelled',0,0,0,1,NULL,NULL,NULL,'cancelled',2,0,NULL,NULL,0,'{}',1,2,NULL,'2026-12-26 05:19:50.047701','2026-12-26 05:19:51.394872',604800000,'2027-01-02 05:19:50.047701','2026-12-26 05:19:51.394872',53,'6fc6e936-758a-41a9-b784-69ed5342b7cf refund ledger.refund agent cancelled it never arrived. order amount cancelled 50','{"code": "below_threshold", "message": "The agent''s confidence is too low for this to run by itself.", "rule": null, "threshold": 0.95}','It never arrived.',NULL,NULL,'{"order": "cancelled", "amount": 50}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "actions" VALUES(5,'e3af1012-73ed-4976-a4e3-e3855ff23f6b','default','0264e143-e3ce-4b2d-aea8-d3e92c28b1a6','agent',NULL,'RECEIPT','ledger.issue_receipt',0.0,NULL,NULL,NULL,NULL,'bd416a37e88efd72112b4e517a04386c2d69fde73be84e143f7920a90e74e6c0',NULL,'9e83c499102e7ff8',NULL,'none',0,'decisional','expired',0,0,0,1,NULL,NULL,NULL,'expired',2,0,NULL,NULL,0,'{}',1,2,NULL,'2026-12-26 05:19:52.206028','2026-12-26 05:19:53.674661',1000,'2026-12-26 05:19:53.206028','2026-12-26 05:19:53.674661',39,'e3af1012-73ed-4976-a4e3-e3855ff23f6b receipt ledger.issue_receipt agent order expired','{"code": "below_threshold", "message": "The agent''s confidence is too low for this to run by itself.", "rule": null, "threshold": 0.95}',NULL,NULL,NULL,'{"order": "expired"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "actions" VALUES(6,'78ac4636-5839-416c-a2e6-92b6c2e90342','default','0264e143-e3ce-4b2d-aea8-d3e92c28b1a6','agent',NULL,'UPDATE','ledger.update_record',0.0,'stale',NULL,NULL,NULL,'1eb2cb38ff358a1c2007aaa1b95d8793ab29bd09ceb2a8ffc05591bc58d201fe',NULL,'9e83c499102e7ff8',NULL,'none',0,'decisional','approved',0,0,0,1,'reviewer','2026-12-26 05:19:54.871170','2026-12-26 05:19:55.888190','stale',3,0,NULL,NULL,0,'{}',1,3,NULL,'2026-12-26 05:19:54.196017','2026-12-26 05:19:55.888190',315360000000,'2036-12-23 05:19:54.196017','2026-12-26 05:19:55.888190',127,'78ac4636-5839-416c-a2e6-92b6c2e90342 update ledger.update_record agent stale id closing stale june','{"code": "below_threshold", "message": "The agent''s confidence is too low for this to run by itself.", "rule": null, "threshold": 0.95}',NULL,NULL,'The record changed after this was proposed, so nothing was sent.','{"id": "stale", "closing": "June"}',NULL,NULL,'{"target": {"tool": "ledger.get_record", "arguments": {"id": "stale"}, "watch": ["written:closing"]}, "values": {"written:closing": {"closing": "May"}}, "taken_at": "2026-12-26T05:19:54.309458Z"}','{"target": {"tool": "ledger.get_record", "arguments": {"id": "stale"}, "watch": ["written:closing"]}, "values": {"written:closing": {"closing": "July"}}, "taken_at": "2026-12-26T05:19:55.867482Z"}',NULL);
INSERT INTO "actions" VALUES(7,'ea5c3001-fb50-4492-8a23-d840dedc32d7','default','0264e143-e3ce-4b2d-aea8-d3e92c28b1a6','agent',NULL,'UPDATE','ledger.update_record',0.0,'reopened',NULL,NULL,NULL,'7b1c4d9b81e2f83444b8bb3cc54814b0c4d4a61452b0be8f24cab91dd241b30c',NULL,'9e83c499102e7ff8',NULL,'none',0,'decisional','approved',0,0,0,2,'reviewer','2026-12-26 05:19:58.137604',NULL,'executed',7,0,'b4cdc510-a531-403a-8d0e-2e6b835a6d03',NULL,0,'{}',1,7,NULL,'2026-12-26 05:19:56.304421','2026-12-26 05:19:58.738115',315360000000,'2036-12-23 05:19:57.855166','2026-12-26 05:19:58.738115',159,'ea5c3001-fb50-4492-8a23-d840dedc32d7 update ledger.update_record agent reopened id closing reopened june','{"code": "below_threshold", "message": "The agent''s confidence is too low for this to run by itself.", "rule": null, "threshold": 0.95}',NULL,NULL,NULL,'{"id": "reopened", "closing": "June"}',NULL,NULL,'{"target": {"tool": "ledger.get_record", "arguments": {"id": "reopened"}, "watch": ["written:closing"]}, "values": {"written:closing": {"closing": "July"}}, "taken_at": "2026-12-26T05:19:57.837431Z"}',NULL,'{"content": [{"type": "text", "text": "{\"receipt\": 3}"}], "isError": false}');
INSERT INTO "actions" VALUES(8,'77053769-3094-4c1d-925e-f55042cb7026','default','0264e143-e3ce-4b2d-aea8-d3e92c28b1a6','agent',NULL,'REFUND','ledger.refund',0.5,'failed',NULL,NULL,NULL,'ba227a1a4bedbd1634d237db96890177c24217603009daa8407adcafc4a30d7d',NULL,'9e83c499102e7ff8',NULL,'none',0,'decisional','approved',0,0,0,1,'reviewer','2026-12-26 05:19:59.486313','2026-12-26 05:20:03.027856','failed',8,0,'cf2dbd1a-0573-4f69-93bb-98fdbbd03a65',NULL,0,'{}',1,8,NULL,'2026-12-26 05:19:59.295890','2026-12-26 05:20:03.027856',604800000,'2027-01-02 05:19:59.295890','2026-12-26 05:20:03.027856',50,'77053769-3094-4c1d-925e-f55042cb7026 refund ledger.refund agent failed it never arrived. order amount failed 50','{"code": "below_threshold", "message": "The agent''s confidence is too low for this to run by itself.", "rule": null, "threshold": 0.95}','It never arrived.',NULL,'The upstream ledger did not run the call: it answered HTTP 429.','{"order": "failed", "amount": 50}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "actions" VALUES(9,'79186bef-38b2-45e5-9f10-e6f4312c5485','default','0264e143-e3ce-4b2d-aea8-d3e92c28b1a6','agent',NULL,'REFUND','ledger.refund',0.5,'retried',NULL,NULL,NULL,'e47f58221bd58fcfc0e1afe4d677251c273877b1a198cb16c33f2dd2d593fcbd',NULL,'9e83c499102e7ff8',NULL,'none',0,'decisional','approved',0,0,0,1,'reviewer','2026-12-26 05:20:03.976149',NULL,'executed',11,0,'94b25fbf-c2ea-46fb-8b27-7a2ebbf7b61b',NULL,0,'{}',1,11,NULL,'2026-12-26 05:20:03.541322','2026-12-26 05:20:08.518514',604800000,'2027-01-02 05:20:03.541322','2026-12-26 05:20:08.518514',118,'79186bef-38b2-45e5-9f10-e6f4312c5485 refund ledger.refund agent retried it never arrived. order amount retried 50','{"code": "below_threshold", "message": "The agent''s confidence is too low for this to run by itself.", "rule": null, "threshold": 0.95}','It never arrived.',NULL,NULL,'{"order": "retried", "amount": 50}',NULL,NULL,NULL,NULL,'{"content": [{"type": "text", "text": "{\"receipt\": 4}"}], "isError": false}');
INSERT INTO "actions" VALUES(10,'c139564d-6a4a-4bf5-8ad7-9375f0481b9f','default','0264e143-e3ce-4b2d-aea8-d3e92c28b1a6','agent',NULL,'EMAIL','ledger.send_email',0.0,'borrower@example.com',NULL,NULL,NULL,'dd3763329eda0b0e4a1dd5b0e65a613ba6810fe3f05d11111a073e66180addbd',NULL,'9e83c499102e7ff8',NULL,'none',0,'decisional','approved',1,1,0,1,'reviewer','2026-12-26 05:20:09.192350','2026-12-26 05:20:09.710221','unknown',4,0,'072ad0c3-db1a-4702-9d8b-1c1dbb9e5a56',NULL,0,'{"072ad0c3-db1a-4702-9d8b-1c1dbb9e5a56": 1798262439.910151}',1,4,'2026-12-26 05:20:24.789981','2026-12-26 05:20:08.881191','2026-12-26 05:20:09.710221',604800000,'2027-01-02 05:20:08.881191',NULL,84,'c139564d-6a4a-4bf5-8ad7-9375f0481b9f email ledger.send_email agent borrower@example.com to subject body borrower@example.com unknown hello','{"code": "below_threshold", "message": "The agent''s confidence is too low for this to run by itself.", "rule": null, "threshold": 0.95}',NULL,NULL,'The upstream ledger gave no answer: the connection was lost.','{"to": "borrower@example.com", "subject": "unknown", "body": "Hello"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "actions" VALUES(11,'c3745baf-9df6-46b1-ba00-1f324bb9727d','default','0264e143-e3ce-4b2d-aea8-d3e92c28b1a6','agent',NULL,'EMAIL','ledger.send_email',0.0,'borrower@example.com',NULL,NULL,NULL,'35d2f0f4c68e671d24ee6ceeb84837865831f8234f0d59f00d26e245a8e73e13',NULL,'9e83c499102e7ff8',NULL,'none',0,'decisional','approved',1,1,0,1,'reviewer','2026-12-26 05:20:10.339032',NULL,'executed',5,0,'a9ce6068-2904-4ccb-aff1-f246d02c867a',NULL,0,'{"a9ce6068-2904-4ccb-aff1-f246d02c867a": 1798262441.13183}',1,5,NULL,'2026-12-26 05:20:10.096669','2026-12-26 05:20:11.531237',604800000,'2027-01-02 05:20:10.096669','2026-12-26 05:20:11.531237',85,'c3745baf-9df6-46b1-ba00-1f324bb9727d email ledger.send_email agent borrower@example.com to subject body borrower@example.com resolved hello','{"code": "below_threshold", "message": "The agent''s confidence is too low for this to run by itself.", "rule": null, "threshold": 0.95}',NULL,NULL,NULL,'{"to": "borrower@example.com", "subject": "resolved", "body": "Hello"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "actions" VALUES(12,'e28c6a0d-975e-4700-94c5-a56e1df38b97','default','0264e143-e3ce-4b2d-aea8-d3e92c28b1a6','agent',NULL,'REFUND','ledger.refund',0.5,'verified',NULL,NULL,NULL,'35ebdfd38d37768c037ca389e0ec3000a14ca70d68f9c2898b643b6b72f03264',NULL,'9e83c499102e7ff8',NULL,'none',0,'decisional','approved',0,0,0,1,'reviewer','2026-12-26 05:20:13.131314',NULL,'executed',5,0,'99527a2c-f94c-4ef1-9bc7-9520d129d825',NULL,0,'{"99527a2c-f94c-4ef1-9bc7-9520d129d825": 1798262443.841299}',1,5,NULL,'2026-12-26 05:20:12.812176','2026-12-26 05:20:15.159271',604800000,'2027-01-02 05:20:12.812176','2026-12-26 05:20:15.159271',52,'e28c6a0d-975e-4700-94c5-a56e1df38b97 refund ledger.refund agent verified it never arrived. order amount verified 50','{"code": "below_threshold", "message": "The agent''s confidence is too low for this to run by itself.", "rule": null, "threshold": 0.95}','It never arrived.',NULL,NULL,'{"order": "verified", "amount": 50}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "actions" VALUES(13,'ae7d924a-c9bb-46b1-845d-390ebf1d3bf5','default','0264e143-e3ce-4b2d-aea8-d3e92c28b1a6','agent',NULL,'UPDATE','ledger.update_record',0.0,'waiting',NULL,NULL,'waiting','6cae73a75a68ae3e016c1e19c8b7dff5513350cb9f2a16c360f71b9dd6c1ad82',NULL,'9e83c499102e7ff8',NULL,'none',0,'decisional','pending',0,0,0,1,NULL,NULL,NULL,'pending_approval',1,0,NULL,NULL,0,'{}',1,1,'2026-12-26 05:20:22.768821','2026-12-26 05:20:15.393212','2026-12-26 05:20:15.393212',315360000000,'2036-12-23 05:20:15.393212',NULL,90,'ae7d924a-c9bb-46b1-845d-390ebf1d3bf5 update ledger.update_record agent waiting id closing waiting june','{"code": "below_threshold", "message": "The agent''s confidence is too low for this to run by itself.", "rule": null, "threshold": 0.95}',NULL,NULL,NULL,'{"id": "waiting", "closing": "June"}',NULL,NULL,'{"target": {"tool": "ledger.get_record", "arguments": {"id": "waiting"}, "watch": ["written:closing"]}, "values": {"written:closing": {"closing": "May"}}, "taken_at": "2026-12-26T05:20:15.436792Z"}',NULL,NULL);
INSERT INTO "actions" VALUES(14,'4f120b98-0b9a-4d94-82d8-5d5909af24ad','default','0264e143-e3ce-4b2d-aea8-d3e92c28b1a6','agent',NULL,'NOTE','ledger.add_note',0.0,NULL,NULL,NULL,NULL,'90dc173898b2cf13bad64d0f328197b7abffc4d502b0a66e680e0af6d451fc25',NULL,'9e83c499102e7ff8',NULL,'none',0,'informational','pending',2,0,1,1,NULL,NULL,NULL,'executed',3,0,'f520b72c-3536-42b7-a389-d5e5a196c27b',NULL,0,'{}',0,0,NULL,'2026-12-26 05:20:15.754593','2026-12-26 05:20:15.874291',604800000,'2027-01-02 05:20:15.754593','2026-12-26 05:20:15.874291',130,'4f120b98-0b9a-4d94-82d8-5d5909af24ad note ledger.add_note agent text minutes owner called. 5','{"code": "confident", "message": "The policy lets this run by itself.", "rule": null, "threshold": 0.0}',NULL,NULL,NULL,'{"text": "Called.", "minutes": 5, "owner": null}',NULL,NULL,NULL,NULL,'{"content": [{"type": "text", "text": "{\"receipt\": 8}"}], "isError": false}');
INSERT INTO "actions" VALUES(15,'ee72506b-62dd-4b94-acee-6a7cace13a83','default','0264e143-e3ce-4b2d-aea8-d3e92c28b1a6','agent',NULL,'REFUND','ledger.refund',0.0,'denied',NULL,NULL,NULL,'d4d8ebde7c2318ccb2b2cf535bbe8c4c5cb9a67540aad5a4bab4d5cf71efcc99',NULL,'9e83c499102e7ff8',NULL,'none',0,NULL,NULL,2,0,0,1,NULL,NULL,NULL,'denied',1,0,NULL,NULL,0,'{}',0,0,NULL,'2026-12-26 05:20:16.045433','2026-12-26 05:20:16.045433',604800000,NULL,'2026-12-26 05:20:16.045433',53,'ee72506b-62dd-4b94-acee-6a7cace13a83 refund ledger.refund agent denied order amount denied 60000','{"code": "rule", "message": "A rule forbids this: args.amount > 50000", "rule": "args.amount > 50000", "threshold": null}',NULL,NULL,'A rule forbids this: args.amount > 50000','{"order": "denied", "amount": 60000}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "actions" VALUES(16,'dd2c13a2-853d-459f-aef6-0afcfae4ad97','default','0264e143-e3ce-4b2d-aea8-d3e92c28b1a6','agent',NULL,'BRIEF',NULL,0.0,NULL,NULL,NULL,NULL,'43246c48d0552734a4574dd18787b87d418f0b2280a2bddee75be30e577cd2db',NULL,'9e83c499102e7ff8',NULL,'none',0,'content','pending',2,0,0,1,NULL,NULL,NULL,'not_applicable',1,0,NULL,NULL,0,'{}',0,0,NULL,'2026-12-26 05:20:16.241428','2026-12-26 05:20:16.241428',604800000,NULL,'2026-12-26 05:20:16.241428',53,'dd2c13a2-853d-459f-aef6-0afcfae4ad97 brief agent text # today
two loans are at risk.','{"code": "content", "message": "Content is delivered to the inbox.", "rule": null, "threshold": null}',NULL,NULL,NULL,NULL,NULL,'"# Today\nTwo loans are at risk."',NULL,NULL,NULL);
INSERT INTO "actions" VALUES(17,'2d9282e7-d0ca-4055-8635-4099e7d068b9','default','0264e143-e3ce-4b2d-aea8-d3e92c28b1a6','agent',NULL,'REFUND','ledger.refund',0.5,'redacted',NULL,NULL,NULL,'f5d92186caa3e39f9ab8fe010c3a7df2b7592a4fc6afc35c5704a59fff4b811d',NULL,'9e83c499102e7ff8',NULL,'fields',0,'decisional','approved',0,0,0,1,'reviewer','2026-12-26 05:20:16.693646',NULL,'executed',5,0,'d37db28b-9196-4d63-aa05-3d5a83b3a1ff',NULL,0,'{}',1,5,NULL,'2026-12-26 05:20:16.509174','2026-12-26 05:20:17.120185',604800000,'2027-01-02 05:20:16.509174','2026-12-26 05:20:17.120185',139,'2d9282e7-d0ca-4055-8635-4099e7d068b9 refund ledger.refund agent redacted it never arrived. order amount note redacted 50 [redacted]','{"code": "below_threshold", "message": "The agent''s confidence is too low for this to run by itself.", "rule": null, "threshold": 0.95}','It never arrived.',NULL,NULL,'{"order": "redacted", "amount": 50, "note": "[redacted]"}',NULL,NULL,NULL,NULL,'{"content": [{"type": "text", "text": "{\"receipt\": 9}"}], "isError": false}');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE events (
	id INTEGER NOT NULL, 
	position BIGINT, 
	action_id TEXT NOT NULL, 
	tenant TEXT NOT NULL, 
	type TEXT NOT NULL, 
	actor TEXT, 
	execution_status VARCHAR(32) NOT NULL, 
	revision INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	data JSON NOT NULL, 
	CONSTRAINT pk_events PRIMARY KEY (id), 
	CONSTRAINT fk_events_action_id FOREIGN KEY(action_id) REFERENCES actions (id), 
	CONSTRAINT uq_events_position UNIQUE (position)
);
INSERT INTO "events" VALUES(1,1,'216ad39e-0411-478b-b0a3-f40c5fc02c17','default','proposed','agent','pending_approval',1,'2026-12-26 05:19:45.916489','{"tool": "ledger.refund", "arguments": {"order": "approved", "amount": 50, "note": "Zo\u00eb''s parcel:\n\t\u00ablost\u00bb \ud83d\udce6 \\ ''", "tags": []}, "confidence": 0.5, "reasoning": "It never arrived.", "actionType": "REFUND", "reason": "The agent''s confidence is too low for this to run by itself.", "policy": "9e83c499102e7ff8"}');
INSERT INTO "events" VALUES(2,2,'216ad39e-0411-478b-b0a3-f40c5fc02c17','default','approved','reviewer','queued',1,'2026-12-26 05:19:46.127167','{}');
INSERT INTO "events" VALUES(3,3,'216ad39e-0411-478b-b0a3-f40c5fc02c17','default','claimed',NULL,'executing',1,'2026-12-26 05:19:46.658223','{"claim": "891035e9-77ad-4099-9e8d-38b20671cfa8"}');
INSERT INTO "events" VALUES(4,4,'216ad39e-0411-478b-b0a3-f40c5fc02c17','default','executed',NULL,'executed',1,'2026-12-26 05:19:46.820083','{"claim": "891035e9-77ad-4099-9e8d-38b20671cfa8", "result": {"receipt": 1}}');
INSERT INTO "events" VALUES(5,5,'c4caf7e5-6acf-4e1d-8c12-8ced69c9d096','default','proposed','agent','pending_approval',1,'2026-12-26 05:19:47.546495','{"tool": "ledger.refund", "arguments": {"order": "rejected", "amount": 50}, "confidence": 0.5, "reasoning": "It never arrived.", "actionType": "REFUND", "reason": "The agent''s confidence is too low for this to run by itself.", "policy": "9e83c499102e7ff8"}');
INSERT INTO "events" VALUES(6,6,'c4caf7e5-6acf-4e1d-8c12-8ced69c9d096','default','rejected','reviewer','rejected',1,'2026-12-26 05:19:47.820794','{"note": "Already refunded."}');
INSERT INTO "events" VALUES(7,7,'11058c6e-d0b2-4b60-8961-4b341240a257','default','proposed','agent','pending_approval',1,'2026-12-26 05:19:48.508835','{"tool": "ledger.refund", "arguments": {"order": "edited", "amount": 50}, "confidence": 0.5, "reasoning": "It never arrived.", "actionType": "REFUND", "reason": "The agent''s confidence is too low for this to run by itself.", "policy": "9e83c499102e7ff8"}');
INSERT INTO "events" VALUES(8,8,'11058c6e-d0b2-4b60-8961-4b341240a257','default','edited','reviewer','pending_approval',2,'2026-12-26 05:19:48.803786','{"before": {"order": "edited", "amount": 50}, "after": {"order": "edited", "amount": 45.5}}');
INSERT INTO "events" VALUES(9,9,'11058c6e-d0b2-4b60-8961-4b341240a257','default','approved','reviewer','queued',2,'2026-12-26 05:19:48.994640','{}');
INSERT INTO "events" VALUES(10,10,'11058c6e-d0b2-4b60-8961-4b341240a257','default','claimed',NULL,'executing',2,'2026-12-26 05:19:49.385478','{"claim": "90ad7cca-553e-4629-9fc3-af81366d755e"}');
INSERT INTO "events" VALUES(11,11,'11058c6e-d0b2-4b60-8961-4b341240a257','default','executed',NULL,'executed',2,'2026-12-26 05:19:49.471275','{"claim": "90ad7cca-553e-4629-9fc3-af81366d755e", "result": {"receipt": 2}}');
INSERT INTO "events" VALUES(12,12,'6fc6e936-758a-41a9-b784-69ed5342b7cf','default','proposed','agent','pending_approval',1,'2026-12-26 05:19:51.272558','{"tool": "ledger.refund", "arguments": {"order": "cancelled", "amount": 50}, "confidence": 0.5, "reasoning": "It never arrived.", "actionType": "REFUND", "reason": "The agent''s confidence is too low for this to run by itself.", "policy": "9e83c499102e7ff8"}');
INSERT INTO "events" VALUES(13,13,'6fc6e936-758a-41a9-b784-69ed5342b7cf','default','cancelled','agent','cancelled',1,'2026-12-26 05:19:51.394951','{}');
INSERT INTO "events" VALUES(14,14,'e3af1012-73ed-4976-a4e3-e3855ff23f6b','default','proposed','agent','pending_approval',1,'2026-12-26 05:19:52.243540','{"tool": "ledger.issue_receipt", "arguments": {"order": "expired"}, "confidence": 0.0, "actionType": "RECEIPT", "reason": "The agent''s confidence is too low for this to run by itself.", "policy": "9e83c499102e7ff8"}');
INSERT INTO "events" VALUES(15,15,'e3af1012-73ed-4976-a4e3-e3855ff23f6b','default','expired',NULL,'expired',1,'2026-12-26 05:19:53.674735','{}');
INSERT INTO "events" VALUES(16,16,'78ac4636-5839-416c-a2e6-92b6c2e90342','default','proposed','agent','pending_approval',1,'2026-12-26 05:19:54.418887','{"tool": "ledger.update_record", "arguments": {"id": "stale", "closing": "June"}, "confidence": 0.0, "actionType": "UPDATE", "reason": "The agent''s confidence is too low for this to run by itself.", "policy": "9e83c499102e7ff8"}');
INSERT INTO "events" VALUES(17,17,'78ac4636-5839-416c-a2e6-92b6c2e90342','default','approved','reviewer','queued',1,'2026-12-26 05:19:54.871365','{}');
INSERT INTO "events" VALUES(18,18,'78ac4636-5839-416c-a2e6-92b6c2e90342','default','stale',NULL,'stale',1,'2026-12-26 05:19:55.888302','{"error": "The record changed after this was proposed, so nothing was sent."}');
INSERT INTO "events" VALUES(19,19,'ea5c3001-fb50-4492-8a23-d840dedc32d7','default','proposed','agent','pending_approval',1,'2026-12-26 05:19:56.485208','{"tool": "ledger.update_record", "arguments": {"id": "reopened", "closing": "June"}, "confidence": 0.0, "actionType": "UPDATE", "reason": "The agent''s confidence is too low for this to run by itself.", "policy": "9e83c499102e7ff8"}');
INSERT INTO "events" VALUES(20,20,'ea5c3001-fb50-4492-8a23-d840dedc32d7','default','approved','reviewer','queued',1,'2026-12-26 05:19:56.754160','{}');
INSERT INTO "events" VALUES(21,21,'ea5c3001-fb50-4492-8a23-d840dedc32d7','default','stale',NULL,'stale',1,'2026-12-26 05:19:57.422605','{"error": "The record changed after this was proposed, so nothing was sent."}');
INSERT INTO "events" VALUES(22,22,'ea5c3001-fb50-4492-8a23-d840dedc32d7','default','reopened','reviewer','pending_approval',2,'2026-12-26 05:19:57.855284','{}');
INSERT INTO "events" VALUES(23,23,'ea5c3001-fb50-4492-8a23-d840dedc32d7','default','approved','reviewer','queued',2,'2026-12-26 05:19:58.137807','{}');
INSERT INTO "events" VALUES(24,24,'ea5c3001-fb50-4492-8a23-d840dedc32d7','default','claimed',NULL,'executing',2,'2026-12-26 05:19:58.568222','{"claim": "b4cdc510-a531-403a-8d0e-2e6b835a6d03"}');
INSERT INTO "events" VALUES(25,25,'ea5c3001-fb50-4492-8a23-d840dedc32d7','default','executed',NULL,'executed',2,'2026-12-26 05:19:58.738188','{"claim": "b4cdc510-a531-403a-8d0e-2e6b835a6d03", "result": {"receipt": 3}}');
INSERT INTO "events" VALUES(26,26,'77053769-3094-4c1d-925e-f55042cb7026','default','proposed','agent','pending_approval',1,'2026-12-26 05:19:59.320681','{"tool": "ledger.refund", "arguments": {"order": "failed", "amount": 50}, "confidence": 0.5, "reasoning": "It never arrived.", "actionType": "REFUND", "reason": "The agent''s confidence is too low for this to run by itself.", "policy": "9e83c499102e7ff8"}');
INSERT INTO "events" VALUES(27,27,'77053769-3094-4c1d-925e-f55042cb7026','default','approved','reviewer','queued',1,'2026-12-26 05:19:59.486484','{}');
INSERT INTO "events" VALUES(28,28,'77053769-3094-4c1d-925e-f55042cb7026','default','claimed',NULL,'executing',1,'2026-12-26 05:19:59.818801','{"claim": "bfbe074d-c468-4ff4-a7aa-4a6945459ab9"}');
INSERT INTO "events" VALUES(29,29,'77053769-3094-4c1d-925e-f55042cb7026','default','requeued',NULL,'queued',1,'2026-12-26 05:19:59.872223','{"claim": "bfbe074d-c468-4ff4-a7aa-4a6945459ab9", "error": "The upstream ledger did not run the call: it answered HTTP 429."}');
INSERT INTO "events" VALUES(30,30,'77053769-3094-4c1d-925e-f55042cb7026','default','claimed',NULL,'executing',1,'2026-12-26 05:20:01.250999','{"claim": "5c8ea914-8e5c-4a72-9a46-625bcdc9b178"}');
INSERT INTO "events" VALUES(31,31,'77053769-3094-4c1d-925e-f55042cb7026','default','requeued',NULL,'queued',1,'2026-12-26 05:20:01.316227','{"claim": "5c8ea914-8e5c-4a72-9a46-625bcdc9b178", "error": "The upstream ledger did not run the call: it answered HTTP 429."}');
INSERT INTO "events" VALUES(32,32,'77053769-3094-4c1d-925e-f55042cb7026','default','claimed',NULL,'executing',1,'2026-12-26 05:20:02.935448','{"claim": "cf2dbd1a-0573-4f69-93bb-98fdbbd03a65"}');
INSERT INTO "events" VALUES(33,33,'77053769-3094-4c1d-925e-f55042cb7026','default','failed',NULL,'failed',1,'2026-12-26 05:20:03.027926','{"claim": "cf2dbd1a-0573-4f69-93bb-98fdbbd03a65", "error": "The upstream ledger did not run the call: it answered HTTP 429."}');
INSERT INTO "events" VALUES(34,34,'79186bef-38b2-45e5-9f10-e6f4312c5485','default','proposed','agent','pending_approval',1,'2026-12-26 05:20:03.631821','{"tool": "ledger.refund", "arguments": {"order": "retried", "amount": 50}, "confidence": 0.5, "reasoning": "It never arrived.", "actionType": "REFUND", "reason": "The agent''s confidence is too low for this to run by itself.", "policy": "9e83c499102e7ff8"}');
INSERT INTO "events" VALUES(35,35,'79186bef-38b2-45e5-9f10-e6f4312c5485','default','approved','reviewer','queued',1,'2026-12-26 05:20:03.976348','{}');
INSERT INTO "events" VALUES(36,36,'79186bef-38b2-45e5-9f10-e6f4312c5485','default','claimed',NULL,'executing',1,'2026-12-26 05:20:04.754282','{"claim": "90e4b628-7152-4480-92ab-fa2aed85f2ce"}');
INSERT INTO "events" VALUES(37,37,'79186bef-38b2-45e5-9f10-e6f4312c5485','default','requeued',NULL,'queued',1,'2026-12-26 05:20:04.851330','{"claim": "90e4b628-7152-4480-92ab-fa2aed85f2ce", "error": "The upstream ledger did not run the call: it answered HTTP 429."}');
INSERT INTO "events" VALUES(38,38,'79186bef-38b2-45e5-9f10-e6f4312c5485','default','claimed',NULL,'executing',1,'2026-12-26 05:20:06.082373','{"claim": "dac780b3-efb1-43eb-94e7-ab6cd58e6c1f"}');
INSERT INTO "events" VALUES(39,39,'79186bef-38b2-45e5-9f10-e6f4312c5485','default','requeued',NULL,'queued',1,'2026-12-26 05:20:06.178135','{"claim": "dac780b3-efb1-43eb-94e7-ab6cd58e6c1f", "error": "The upstream ledger did not run the call: it answered HTTP 429."}');
INSERT INTO "events" VALUES(40,40,'79186bef-38b2-45e5-9f10-e6f4312c5485','default','claimed',NULL,'executing',1,'2026-12-26 05:20:07.207731','{"claim": "89d4d41e-d6df-4b89-8efa-71cd1b62c29d"}');
INSERT INTO "events" VALUES(41,41,'79186bef-38b2-45e5-9f10-e6f4312c5485','default','failed',NULL,'failed',1,'2026-12-26 05:20:07.272877','{"claim": "89d4d41e-d6df-4b89-8efa-71cd1b62c29d", "error": "The upstream ledger did not run the call: it answered HTTP 429."}');
INSERT INTO "events" VALUES(42,42,'79186bef-38b2-45e5-9f10-e6f4312c5485','default','retried','reviewer','queued',1,'2026-12-26 05:20:07.537892','{}');
INSERT INTO "events" VALUES(43,43,'79186bef-38b2-45e5-9f10-e6f4312c5485','default','claimed',NULL,'executing',1,'2026-12-26 05:20:08.409396','{"claim": "94b25fbf-c2ea-46fb-8b27-7a2ebbf7b61b"}');
INSERT INTO "events" VALUES(44,44,'79186bef-38b2-45e5-9f10-e6f4312c5485','default','executed',NULL,'executed',1,'2026-12-26 05:20:08.518596','{"claim": "94b25fbf-c2ea-46fb-8b27-7a2ebbf7b61b", "result": {"receipt": 4}}');
INSERT INTO "events" VALUES(45,45,'c139564d-6a4a-4bf5-8ad7-9375f0481b9f','default','proposed','agent','pending_approval',1,'2026-12-26 05:20:08.966694','{"tool": "ledger.send_email", "arguments": {"to": "borrower@example.com", "subject": "unknown", "body": "Hello"}, "confidence": 0.0, "actionType": "EMAIL", "reason": "The agent''s confidence is too low for this to run by itself.", "policy": "9e83c499102e7ff8"}');
INSERT INTO "events" VALUES(46,46,'c139564d-6a4a-4bf5-8ad7-9375f0481b9f','default','approved','reviewer','queued',1,'2026-12-26 05:20:09.192525','{}');
INSERT INTO "events" VALUES(47,47,'c139564d-6a4a-4bf5-8ad7-9375f0481b9f','default','claimed',NULL,'executing',1,'2026-12-26 05:20:09.598885','{"claim": "072ad0c3-db1a-4702-9d8b-1c1dbb9e5a56"}');
INSERT INTO "events" VALUES(48,48,'c139564d-6a4a-4bf5-8ad7-9375f0481b9f','default','unanswered',NULL,'unknown',1,'2026-12-26 05:20:09.710298','{"error": "The upstream ledger gave no answer: the connection was lost."}');
INSERT INTO "events" VALUES(49,49,'c3745baf-9df6-46b1-ba00-1f324bb9727d','default','proposed','agent','pending_approval',1,'2026-12-26 05:20:10.120533','{"tool": "ledger.send_email", "arguments": {"to": "borrower@example.com", "subject": "resolved", "body": "Hello"}, "confidence": 0.0, "actionType": "EMAIL", "reason": "The agent''s confidence is too low for this to run by itself.", "policy": "9e83c499102e7ff8"}');
INSERT INTO "events" VALUES(50,50,'c3745baf-9df6-46b1-ba00-1f324bb9727d','default','approved','reviewer','queued',1,'2026-12-26 05:20:10.339219','{}');
INSERT INTO "events" VALUES(51,51,'c3745baf-9df6-46b1-ba00-1f324bb9727d','default','claimed',NULL,'executing',1,'2026-12-26 05:20:10.750707','{"claim": "a9ce6068-2904-4ccb-aff1-f246d02c867a"}');
INSERT INTO "events" VALUES(52,52,'c3745baf-9df6-46b1-ba00-1f324bb9727d','default','unanswered',NULL,'unknown',1,'2026-12-26 05:20:10.932046','{"error": "The upstream ledger gave no answer: the connection was lost."}');
INSERT INTO "events" VALUES(53,53,'c3745baf-9df6-46b1-ba00-1f324bb9727d','default','resolved_happened','reviewer','executed',1,'2026-12-26 05:20:11.531328','{}');
INSERT INTO "events" VALUES(54,54,'e28c6a0d-975e-4700-94c5-a56e1df38b97','default','proposed','agent','pending_approval',1,'2026-12-26 05:20:12.853392','{"tool": "ledger.refund", "arguments": {"order": "verified", "amount": 50}, "confidence": 0.5, "reasoning": "It never arrived.", "actionType": "REFUND", "reason": "The agent''s confidence is too low for this to run by itself.", "policy": "9e83c499102e7ff8"}');
INSERT INTO "events" VALUES(55,55,'e28c6a0d-975e-4700-94c5-a56e1df38b97','default','approved','reviewer','queued',1,'2026-12-26 05:20:13.131496','{}');
INSERT INTO "events" VALUES(56,56,'e28c6a0d-975e-4700-94c5-a56e1df38b97','default','claimed',NULL,'executing',1,'2026-12-26 05:20:13.520362','{"claim": "99527a2c-f94c-4ef1-9bc7-9520d129d825"}');
INSERT INTO "events" VALUES(57,57,'e28c6a0d-975e-4700-94c5-a56e1df38b97','default','unanswered',NULL,'unknown',1,'2026-12-26 05:20:13.641485','{"error": "The upstream ledger gave no answer: the connection was lost."}');
INSERT INTO "events" VALUES(58,58,'e28c6a0d-975e-4700-94c5-a56e1df38b97','default','verified',NULL,'executed',1,'2026-12-26 05:20:15.159354','{}');
INSERT INTO "events" VALUES(59,59,'ae7d924a-c9bb-46b1-845d-390ebf1d3bf5','default','proposed','agent','pending_approval',1,'2026-12-26 05:20:15.470554','{"tool": "ledger.update_record", "arguments": {"id": "waiting", "closing": "June"}, "confidence": 0.0, "actionType": "UPDATE", "reason": "The agent''s confidence is too low for this to run by itself.", "policy": "9e83c499102e7ff8"}');
INSERT INTO "events" VALUES(60,60,'4f120b98-0b9a-4d94-82d8-5d5909af24ad','default','proposed','agent','queued',1,'2026-12-26 05:20:15.778835','{"tool": "ledger.add_note", "arguments": {"text": "Called.", "minutes": 5, "owner": null}, "confidence": 0.0, "actionType": "NOTE", "reason": "The policy lets this run by itself.", "policy": "9e83c499102e7ff8"}');
INSERT INTO "events" VALUES(61,61,'4f120b98-0b9a-4d94-82d8-5d5909af24ad','default','claimed',NULL,'executing',1,'2026-12-26 05:20:15.807875','{"claim": "f520b72c-3536-42b7-a389-d5e5a196c27b"}');
INSERT INTO "events" VALUES(62,62,'4f120b98-0b9a-4d94-82d8-5d5909af24ad','default','executed',NULL,'executed',1,'2026-12-26 05:20:15.874372','{"claim": "f520b72c-3536-42b7-a389-d5e5a196c27b", "result": {"receipt": 8}}');
INSERT INTO "events" VALUES(63,63,'ee72506b-62dd-4b94-acee-6a7cace13a83','default','proposed','agent','denied',1,'2026-12-26 05:20:16.083495','{"tool": "ledger.refund", "arguments": {"order": "denied", "amount": 60000}, "confidence": 0.0, "actionType": "REFUND", "reason": "A rule forbids this: args.amount > 50000", "policy": "9e83c499102e7ff8"}');
INSERT INTO "events" VALUES(64,64,'dd2c13a2-853d-459f-aef6-0afcfae4ad97','default','proposed','agent','not_applicable',1,'2026-12-26 05:20:16.268847','{"content": "# Today\nTwo loans are at risk.", "confidence": 0.0, "actionType": "BRIEF", "reason": "Content is delivered to the inbox.", "policy": "9e83c499102e7ff8"}');
INSERT INTO "events" VALUES(65,65,'2d9282e7-d0ca-4055-8635-4099e7d068b9','default','proposed','agent','pending_approval',1,'2026-12-26 05:20:16.543159','{"tool": "ledger.refund", "arguments": {"order": "redacted", "amount": 50, "note": "[redacted]"}, "confidence": 0.5, "reasoning": "It never arrived.", "actionType": "REFUND", "reason": "The agent''s confidence is too low for this to run by itself.", "policy": "9e83c499102e7ff8"}');
INSERT INTO "events" VALUES(66,66,'2d9282e7-d0ca-4055-8635-4099e7d068b9','default','approved','reviewer','queued',1,'2026-12-26 05:20:16.693844','{}');
INSERT INTO "events" VALUES(67,67,'2d9282e7-d0ca-4055-8635-4099e7d068b9','default','claimed',NULL,'executing',1,'2026-12-26 05:20:17.032060','{"claim": "d37db28b-9196-4d63-aa05-3d5a83b3a1ff"}');
INSERT INTO "events" VALUES(68,68,'2d9282e7-d0ca-4055-8635-4099e7d068b9','default','executed',NULL,'executed',1,'2026-12-26 05:20:17.120274','{"claim": "d37db28b-9196-4d63-aa05-3d5a83b3a1ff", "result": {"receipt": 9}}');
INSERT INTO "events" VALUES(69,69,'2d9282e7-d0ca-4055-8635-4099e7d068b9','default','redacted',NULL,'executed',1,'2026-12-26 05:20:17.376537','{"fields": ["note"], "proofs": {"65": "49caf5c4a47803a082fac2e918e2931b2afd41fef7b88b9daec4ca674e92eef8"}}');
CREATE TABLE principals (
	id TEXT NOT NULL, 
	tenant TEXT NOT NULL, 
	name TEXT NOT NULL, 
	is_agent BOOLEAN NOT NULL, 
	playbook TEXT, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_principals PRIMARY KEY (id), 
	CONSTRAINT uq_principals_tenant_name UNIQUE (tenant, name)
);
INSERT INTO "principals" VALUES('0264e143-e3ce-4b2d-aea8-d3e92c28b1a6','default','agent',1,NULL,'2026-12-26 05:19:44.582706');
INSERT INTO "principals" VALUES('dd17f4d7-e8a0-458a-9339-353118edcb87','default','reviewer',0,NULL,'2026-12-26 05:19:45.156652');
INSERT INTO "principals" VALUES('a8bab61c-3f4e-4e4b-8c39-002f78a4c64e','default','former',0,NULL,'2026-12-26 05:19:45.175563');
CREATE TABLE seals (
	position BIGINT NOT NULL, 
	salt TEXT NOT NULL, 
	data_digest TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	CONSTRAINT pk_seals PRIMARY KEY (position)
);
INSERT INTO "seals" VALUES(1,'"cfad76e97524934f16c55b8809579e9b"','6ff0e43849f28c85c9b2b014dd14dcb1b2b7958cb2fa9142efd868354aa4dfca','b25d859c7cc2b0ec165a94c8855eef3d593bb2b0c3518ae8f545cc1a9aaf2a18');
INSERT INTO "seals" VALUES(2,'"db940f5fbd6f2e996d5bd8a56a4dc674"','f98c7fa3b7b5361bf2b4643156de737df70f4db5d3bc778850320de5156fa2a8','8f64a881f2c811b5718d7c63c061c877c2a16c84a9ae2e7be91a1010fb0b254b');
INSERT INTO "seals" VALUES(3,'"9d05f7cd2c54f54677a988ea642d43e8"','284c5e0cd5663885c82c136d24208406ffdb9251da0043e38562c700aca8d222','7b089d71e4cdad9fb41f32a1f24645bcf2e68147fd6f548c3179dbc70bb282d4');
INSERT INTO "seals" VALUES(4,'"482f23d89097665ea435bb6bd6201a99"','ee417c45bf1982d11c28d952a9cf64d928f9a723d24054e14ff5e8a3e76e9fce','936be99601f51a08a9d814fbf79f89e0182c2a2a000bb728dd198ee052b0d40e');
INSERT INTO "seals" VALUES(5,'"e159d30c4dc3e14825ce0e58bf689e3e"','7831fabda54af2d146517087fe16e64dd300b9fb226868a6381e14173ed0312d','3f8c9ef2bee85f1130749c1f1e86bf0d74b9266ea44a30fa30002699d94bc0bb');
INSERT INTO "seals" VALUES(6,'"8566eb58c36d6259a41a09ff0887dd97"','25595c0584a3dd55c8eb6ca3a07cb350af74fea31d7cefeae67d4f89847d6893','9c0b13fc92fdd87b81f3af88635a7a4398bd4e672baebdd57ee1a7e90a3e0e56');
INSERT INTO "seals" VALUES(7,'"e95fd8a5062fb0a2d9568d0caf39dcf3"','c9c1c87bcd1c44914e88d81a37b6cec78b480b65f9d5ef55ba4cdc5ffde2757f','c7a26893c993c398092d7aad0a61a426bc872e1f1d64b8522621f8c5c9e02c6d');
INSERT INTO "seals" VALUES(8,'"8bebdca7a8d0256b7a82d304d3b1c9dd"','5052c1f76cbaed79670861bd7338dc517acf4eb339d8ab23ac60f6d57f64615c','d1f771dc7f43185d964f761269a2d1b9249d3e93184a26f3675c37f24fa6ec48');
INSERT INTO "seals" VALUES(9,'"f0068fc4432e689f0561efb8d992977a"','0ff6bb4b1d06273f387b6fad26008a521ecc6f71e203d02d57505d49499bf742','c92c4adeecb1123db3c6a203f5d1aa2d489989e1c7b7df9e6c0af2f38e32d02b');
INSERT INTO "seals" VALUES(10,'"4b88c682fd9ab936b147678c9a0acd48"','6cd88d8daf6d06e61053f91395151e8dfd510da699f09ec6a196aa427a21da89','a3d8385cc482eff2a9e21d0e6a6f7cc546044f39e129516a522ee155bc09862b');
INSERT INTO "seals" VALUES(11,'"b81c5cc6c7533dd6ffe9f74369ee081f"','3c9376f60afcd234202e0d23bcfcd1f5e8609fac03219a24ed51e5b7e240333d','abc4ce87f12471d6f212448699de6a65c548f4bce9edc2e3780463919fffb3c7');
INSERT INTO "seals" VALUES(12,'"482fdd2d6468989068853b69b7a52fc1"','d7b8ae6cb2f048421267c5c82f69296351f3b9d5ecbf8ca3180287ed0ffd43c5','9e18efc7b85a80838b056169a877b9a0e2fc908943b7e78defd318da7b234d1b');
INSERT INTO "seals" VALUES(13,'"0f88c824b4374653aa843daee59bb32e"','16f9f79633a875e5725eecf0b5b349e4ee8d5892305f784c365f5e2cb5e138aa','e2740515684f5c8cc16c4c46f84d1f849d5c060eab902383f717bc6a62e25a00');
INSERT INTO "seals" VALUES(14,'"2cff9981b0a41e4a758c9dcd56683933"','3b3e9dbbf19ac03d0d530246b9f20092c134c71ccc52c17d9de81cd550fe908f','ec593af7bcd79283988aadbd58b8522f3d248ec9ce3cc53767d956b99cf06d1e');
INSERT INTO "seals" VALUES(15,'"aae4a93f66f3b40ebd72975f7477f453"','0a9e87dacea9b461a49fbc6d3bc4c8aef597efced8fd10e2851c9e94afc72f89','13bab70f56246c5ead24f660ec81b49a64496556422a39faf5cd01b2fda12863');
INSERT INTO "seals" VALUES(16,'"6e9f6ad151eaacab9da3e7276b66b193"','fa387b0637528c8ee4ee66f33c647601fe33cc1d1a2ff82333cd00f84dc50dfb','f8aedc3c0b19744680f397bd32abccf7eeb791cbb617bdbda3d7688ff95dad26');
INSERT INTO "seals" VALUES(17,'"71143ee947078cbf4af264e6bccb79c7"','8fc1944c222fb8b7334b6349a771cf721dea0c1fd29c5bb98ff1f99d4589f5cd','836f308de410eb5ef896dbdad20766f7f9914ad3e808baf40e9fc6d03006fd5a');
INSERT INTO "seals" VALUES(18,'"9097eafe9ef4a5fb3ab8f9f97f5fd388"','0c8a5d3d34710b2b2b14453b1de071c53a4541697faba792d4c01fb5f354b8e8','3439f71c1c493c0b49f818db6beb17515345de69bd3f5bcee781cbaea8fa88a0');
INSERT INTO "seals" VALUES(19,'"f08c39db7e98ef21f106303fb85a6185"','1d1558cd681cf63a3e592262b042213d43e8d745ff33770cf976b9bbcbc31c9e','4993e4aeb7c687f63b7f6cf612f2b5700786aae59c7d9ed8c4c0aa9e9bd28f10');
INSERT INTO "seals" VALUES(20,'"ea11413abc1b6a753d80d4044c70083e"','b2b099218518131cefbb47bfb69019443792e48fd393b556fef9799d2f7b2fb8','ad3cf7a03b9023df1d3a3ff119eec31453254d6809fb6dc5e42e67be259197fd');
INSERT INTO "seals" VALUES(21,'"08f4a030ff40c6f0d492f634a3083f60"','2d8f65695d3990e0d926a52d8bb299f06485d2464e310152c8c10807f20b3d75','3f39d9b6239f5c9ea1e4d5b0587bd66f27f005741bcfb1cac23040e3236ae8fc');
INSERT INTO "seals" VALUES(22,'"dda4c6b67c5583f79fbbd905d2d8a40b"','3724a788fce8d6e1616b392d8f8b8bf07df49192d7ba6fadce2745373cb83b92','89a24b6ea4fc6d7e0ec4910897732b18253c993c3659f25f021d68d8c9debb45');
INSERT INTO "seals" VALUES(23,'"79aa5f0475f409a9aaae10a780f2b9ee"','f4c6891d4514839ae267744bef6234d942322fc363ea3baca8d9401ecdacb854','0305c72172b252964af6957008c70030e2d29a8b7de4e0b08076a05e96308b6b');
INSERT INTO "seals" VALUES(24,'"45cc828427ecd290dfb49eff7ef6f7a4"','150655ba05a424f3c2706d0bce13e54725c35e3cacf5c4c83d98b4ec9b4b8af9','392df4862f296670b473a0876ed8b2df213b61935dc37f7407e1dddc00aec39b');
INSERT INTO "seals" VALUES(25,'"eac4a5f6424b3f82b915fe3266983959"','eb487dcfc3f1cba1b6e17c865b3dfe56285e9f607894ea8f597504eadf12830a','91da181deadc1296e645f86d20d419715dc8760d00a252b8cd7833c14a3667a7');
INSERT INTO "seals" VALUES(26,'"f9e01fe623e71837a269fec6a7f8facc"','9f7409d3abdece2fbc102238e04a8e0b3f5316d8737cfaa61987093dcdb1e7cf','a5b53412bdd4de079233893ebdaa382258ddd4f625b02c38523d20cc9ed0ab9c');
INSERT INTO "seals" VALUES(27,'"9a0470b8f0a7dc3d021571f6f262dccb"','a8a573d2069d63a08a2209db709a819c89d9b4f82bd0e9e813d54066a57079bf','2d75dad403c49b38ee64c5d817d724cdd557c50ef28ded1785b96e455e11dc77');
INSERT INTO "seals" VALUES(28,'"c13733d75904fcf02033f5e70ef1e34b"','788293a437e4a04b49ea48a78ef20202834f0eb994b1feb5db2d461f7b3e765a','974a6b86e44dce187f59becf24303a7739870579cfe62ec6d24c458fdcbbb054');
INSERT INTO "seals" VALUES(29,'"09f351a6146abe170432086ded3587c3"','5ae4ccf8dc88486004c47904c09b2bda1b1c6a7b93159e59266684c519ec8413','f970daaff23e862648d818b56d08cb089c1e24b731aac1a0738bfb1f58b811a1');
INSERT INTO "seals" VALUES(30,'"c5cdae60fc69192bc269d5efb8619d81"','1e4e172a2609a3fedc3fef086a57eb8e2ce6c708e8c4c977b9bab8ff85963793','daed82e2cc1dd2fdac107a3bdbb816986969fdf9fcbdba6fc76896c2eff8fcd2');
INSERT INTO "seals" VALUES(31,'"8908e4ee29e41c9c9ad1dd39c06c104c"','19bd8046277da72f8134ceb02ad2fcee64e10b6eddb3e5aa6da91aa745d9bde4','9df1be0b95dd63dbaf67aa5feae9d081f44d6e9d27a589763040c1c3f8e0bfb2');
INSERT INTO "seals" VALUES(32,'"8d352ff66feeff5e192e9382dfe53e6d"','c2d9656fe7fad1970853171cbf6bba5fa8adabe26dc9c09ca1a2b16c3f17dcb6','19c35517aa6a52e26b5d76d760ba2ef8de38fdf0672bfa109120f516a884d12b');
INSERT INTO "seals" VALUES(33,'"83891e11967fd92d7d479d5107ecda2b"','e7e059cf06d44995dd2084448812dc8a8cb5232b3bbe806c3c2c23335ef32c9c','3a407a8e606e590d1da3d008445e355bb79d6a2873adbd071f115f90156275ca');
INSERT INTO "seals" VALUES(34,'"0ef71f83b9b4222209333c552b3cc7b2"','b257e4d55dbeab62d9825ff44f6d3690a417e3ba90a77f286968ccab2a54c1e0','6782ca8757725973f520df50c3f05d2d69a17f9692e7a08003544d5f353f1545');
INSERT INTO "seals" VALUES(35,'"c5a6ce25f372f10270b8599caeddd21c"','e90ab8ee457aa7f90ed13ab5c775af16c4a7819bca7d46fb928561cd7f3d0cce','d4238d2062291b30b9ec559f3d1160f0544d99090a5360ced1c95975d0994229');
INSERT INTO "seals" VALUES(36,'"e38ae6b4c8347a0660fb8b694d88fb42"','d8e01fc4bf8361a5c42b9bbb90a13af85eb352f87b1cab787529a8c7326d6f66','283923961d261e7e47245b7d4dfc9f5a2b6a0747e8d953e609dfc2a489c4ef4c');
INSERT INTO "seals" VALUES(37,'"be497f353e9dd80474f74a9dafe594bf"','b06f5add8b372ca80011feb1376d8bdce838c28518854dbe748f7179240e9da8','1110387427722b0f941c7980108402284d98b9c4a507e1b24a671de6bf2050be');
INSERT INTO "seals" VALUES(38,'"db638a90d71aefb06e22d898fe859d2d"','762be81bbe9833c65e2819f0507588ed0975c2f4868f6239bd0b3cb0e53f4acb','b5cb0b9aca3c568e28c0bcf80b622c953bfe3330fa89496057a4aa77d7b1e681');
INSERT INTO "seals" VALUES(39,'"f497a39d92dfd33f290aa88b4e20003e"','cbc83696ec09110e602a5c5abbafd646b4e00f3b7b6d2be434815aa35ae677a5','ab66b5f5b5a206833b7d2f8c9576e9cfe78565339615f9d8c8c311d3db38cb3d');
INSERT INTO "seals" VALUES(40,'"83297a527e0c0d898d3e79529cc0aa2f"','49d7f2eff00b08afe697881f31dc52f3c5666a1f64f671bc54e368c4c5afd9fe','9607c4ff8069b4ef8d50e8b498dcf17942a1b2335002c5ba55f92a443dade034');
INSERT INTO "seals" VALUES(41,'"0daa64838164e3b3ffb0a17233dbd1eb"','9dd95070c8499169e4bc808565e04d7e7ad9f5a6fe4b51eb4624b0c804b343ee','648a956bea784eeed10ddb0c52192f021d2e75615f9966a9649d2e30f733eafc');
INSERT INTO "seals" VALUES(42,'"d1d1c701f4534621c131c7473dc95069"','5d46d272429ea634af459af0e70956f198787b1345b8375cad17d7683ecdd663','e5dab1d9480834701a49117b7ea2d9d185bb0ebe456dad04c5a50b80cf236b66');
INSERT INTO "seals" VALUES(43,'"a2c6642b633487a3d414d18e6ccaaf8f"','fbd3037ec0a61935d7c97d0a5147ae472cf294a4ee79a3d74946933a5142bf7b','35d71d8c1aaee844fdd71bac5a3e7bc4384e28b6b505527f033d9b50984dc73a');
INSERT INTO "seals" VALUES(44,'"df7208011a360a727b9acc68b8528cd9"','c75825c3ec1bfcff31cde3ac06aa2467a19399d283ad10a08e2e833992a9f65f','645446827c385f799bc78a72f5fad551815a4b0313fcdce164682d44f68a44e8');
INSERT INTO "seals" VALUES(45,'"cbf6863a6d739acfd6a118f64b83b76c"','609a7a3bb9f047e13368e3515e5341d12851d71b81e6cfa65a0a414ba487be15','bccd51d26f7fe2528bcb1d34ce09f77e680d02c8e7b0a5cefbd6220fde44557c');
INSERT INTO "seals" VALUES(46,'"a5aa861214543034e33c466513c758b6"','6aab5737db5f551a61f6fe28a88b909d82d46ba57e676cc2009ab11aa94384b5','3e418034f55150f56d4607b360a15c70b983d3a4efb68163f532c745aea4fc14');
INSERT INTO "seals" VALUES(47,'"a93669ae85786876f33f5cd46a831534"','a82d311b31cd0b8324c2d78ea4f4b677eb3c1e6dfbabc3ab763ad562baf6cca7','5f5d2735a0b6fd86d1c13b045b388ab83be7102351f6271d7d7d32010bdc8504');
INSERT INTO "seals" VALUES(48,'"bc7c106613c04f84984cb7046083db5d"','e70059b6faeda0758805f711198ff32cf632dae20f94d5016c4d66a80018bc04','f4132572899bfb1700cd9d7eb93e55cc9d006da15e36515c41e30f4274f05b1c');
INSERT INTO "seals" VALUES(49,'"f94db9cb86f094630b123bcc5f964c0a"','52602a5d80cfa20ca6eb2629ece7d3c6d2bcc8668a60c1942c20dd431fbccbad','54177224d6533f1410a2ba64f46523da35dff2d5c886befbc8310174cf5dcbc0');
INSERT INTO "seals" VALUES(50,'"18f3fcd7516c860bad49ae1ba7b86fe1"','d23dea60accdb7c8c84cb86e9575d69b1760e8f40c54c10264411a23299a2191','fc56677f9ddc7235b95471e7b3271a164078c44d5fcd2d0e807f9d6633605ea9');
INSERT INTO "seals" VALUES(51,'"5024f7dbd648484836c36ca940e2e243"','15a278b870af4a88887d973f5ce9a144988e99ab6b52b42bfa9085ec9f1eb0ed','4f43028d78158ebe3c3e44171e81261c2bfddd723b11a90530cd43d06f229fbc');
INSERT INTO "seals" VALUES(52,'"4138980af93e3b96f16c973dd125fa3c"','fbdc24b8d434b27fc77ba796b162f6ca1a6faed813aaef78f9cbefcfb02a6b65','46c6e6ceee4db392bcb547e912ca576acf820dbb99d994fc2332836fef395aa3');
INSERT INTO "seals" VALUES(53,'"f37de56fdb4c914e14723ad13f2202dc"','68f415155236dbd9664f469adc0aee6eff71af74309e4dc07e9914dc56a4f2ee','c166bc483fd725e4eabd12b9f4c1534c8b8fbddd438304348dc509418dfef811');
INSERT INTO "seals" VALUES(54,'"29da85bfc1699978c52cfe88cf49f9bf"','0eb02eb412a64614931cd6d5b0370de5b91946daad1fefba314d437c4f2c5f1e','3dffa1f1c5af6189f7baf06fac083854585133fbbe446a70bdca799220d34244');
INSERT INTO "seals" VALUES(55,'"e2315e6846eb49c7213e1fe97e9c6d38"','43ba3e70986a4143c1cec5d5c8d5f035e9171c576067915e257d3b7a7f871c97','2492144e5021c7b54d9b514ef25f00e355fb4853f0d4bb707a79e68aac1727fa');
INSERT INTO "seals" VALUES(56,'"46c4a5333ab60c90cea079058b8a1f6a"','a1ef7816404dbcb58f6eccc7c5067812fc3ba688398ea1aa4dbd57c150f7675b','db16fafefc9397fb879ce275e82ad63075016ed704f378b7162b39b70b745086');
INSERT INTO "seals" VALUES(57,'"8361a11eb1e372bd6fe1ed3f2ed8d30b"','4c0f9b8c48a024cd0180772eb2ca410d45508911610de2d9416635eb88128740','17211b3cac41d641dff8bc0bf675946bb3bc45ce007e0b08a2b3852a5635e685');
INSERT INTO "seals" VALUES(58,'"eadea856c2ca56150380f4e5f84ff67f"','6e7c0f979ee7b5df75bf7c77a7755a73bcbb8c3fdf04bb21d031c3a38b7f7aba','ddce528bcf56793623df934b63682090700dceafb68af6d17947725f36630f0a');
INSERT INTO "seals" VALUES(59,'"6f5dae4cbc662b5e69ff29b07839295b"','4b6c150a376b3abf316302a227e5ce59854c75828d11d8b065e178da792f68bc','f73939d7574438f377bdf4d6e7c776b9a973394c19daa726f689944c8c9c06c5');
INSERT INTO "seals" VALUES(60,'"d9cfec57e2c7535fead57c968cb7372a"','e83ccd20a38182316edfc034f9a58ee9d21b520a1c179cc34f6b0fa949fb2af4','78481fe6872d10240fec381c4b2410849d70ae1096d9240d526afabc440cf637');
INSERT INTO "seals" VALUES(61,'"7260e741f252d9b263de4348f2039b17"','37d3091f85e7b75bd929afae28ab590465176d9deb6d9f4a3266907c19792e9e','1c0fbb88f06886c5a520330396735b00ed7d196d90322916a3653e705ae71912');
INSERT INTO "seals" VALUES(62,'"88e54ae721e158f886b941b966909dd4"','abb2215936bb3088fd98de5ea0f74ec588b99a53e5abbbe699cd01240c8f9288','786fcba4daf0079c7fbd0520fb4646f5945534e8c55ec98713fb3c88304081ed');
INSERT INTO "seals" VALUES(63,'"25a83a24be3d3416fba9aaa278753808"','f7bafb4e706827affec10279c8824ab65086e9b67d26b61dd3224ae31e39b305','cf33f56a546614f893da51d9a8cc058431b4f5bccb3d0a780b7c260600da03b2');
INSERT INTO "seals" VALUES(64,'"cbd4264c505ee71f28d89c9f956d4443"','c0b6c01b15c63cfc92e2cb15a9859cfe197bf5e5f7c1853998ccb3eb8b2c9d28','6d045e93b91286c5f9f92763ade83a6a58580d112daaaee01bfe64165dc846c2');
INSERT INTO "seals" VALUES(65,'{"tool": "09409ccbe90861ff8738b39247575655", "arguments": {"order": "422977197848afda8e4399fbdceb931e", "amount": "31a65a3a00546b8535e8428bedc00761", "note": ["a4dd18c8bd2cb2337e7693b67dd309b3f1b5318dad6db7f8da48183892590bf0"]}, "confidence": "db41111d1339866e1911e0dcef1e3733", "reasoning": "8856fe46f31ff1259bb9e0d69ca46ab2", "actionType": "4ce178da015069a04563ad4fdc421066", "reason": "d8dcb7d68758efcbc7d943f3946975d5", "policy": "ea13eef87da93371300179c1352d80ef"}','59ccd249cdc92b071d4adda29d1ac0c7a691bedd71a2ecf7f34ad89d4807ae7d','ea2304fdea65d517bc37d331b6cfc3b5e89c443d068f829fdb4e2905e0838973');
INSERT INTO "seals" VALUES(66,'"4ff2de4e7fabc5d1ebbe010259ba8784"','080c946b8edf69ee205e2db507d524abfd072ae828979d78128ad35e8f5bcc56','1b1816dc9f920c648045c731d9e88492b1b4d8b9c118a900c9ae9472db109186');
INSERT INTO "seals" VALUES(67,'"56bd96a981e37e4cc234f15247a4b9ef"','7c339dda3336329b55de87ba4c970913fcfe36aa6213185295a320c92f5a3cc5','ed2a62543b1da05a6dd212f13f4a00e6dec98892c3fb9bdc427bb7e52904a64e');
INSERT INTO "seals" VALUES(68,'"77778262bfce84c348dfb8fbb7352e62"','9680a88f8854517baf3b4633888a203c9c14cf4070381b885521f6cd6f0f4ce4','b063a3ae08ea3215773da4a1cb8d14ba5b57de09127c378049ff967f7f154de6');
INSERT INTO "seals" VALUES(69,'"b229c36a68e4e3e863014910f4a0d76a"','5ff588704834708d678af18200e29439a9a9790b2a124b944bcccfca4f72fa04','3df4bae9abaaed4e72572bdf65df9f1a4e72d52827a1661af551037578f7501f');
CREATE TABLE tokens (
	id TEXT NOT NULL, 
	principal_id TEXT NOT NULL, 
	kind VARCHAR(32) NOT NULL, 
	role VARCHAR(32) NOT NULL, 
	digest TEXT NOT NULL, 
	parent_id TEXT, 
	created_at DATETIME NOT NULL, 
	expires_at DATETIME, 
	revoked_at DATETIME, 
	CONSTRAINT pk_tokens PRIMARY KEY (id), 
	CONSTRAINT fk_tokens_principal_id FOREIGN KEY(principal_id) REFERENCES principals (id), 
	CONSTRAINT uq_tokens_digest UNIQUE (digest)
);
INSERT INTO "tokens" VALUES('tok_bc50280b716a','0264e143-e3ce-4b2d-aea8-d3e92c28b1a6','api','agent','1d3ee4621c70084fa2c66c9a41b71eca321b14eb80d4630f8e20ada4378cf287',NULL,'2026-12-26 05:19:44.597971',NULL,NULL);
INSERT INTO "tokens" VALUES('tok_29e5bf413475','dd17f4d7-e8a0-458a-9339-353118edcb87','api','admin','74315aa3baf4ca8184b9c72daccdfb5fa335bdcf92fe221d9f76cdff9b98b56d',NULL,'2026-12-26 05:19:45.162706',NULL,NULL);
INSERT INTO "tokens" VALUES('tok_9b6de4e0b6e4','a8bab61c-3f4e-4e4b-8c39-002f78a4c64e','api','reviewer','eb6d3c7369c480e7866425ef8f036ad2ed64f7198997121e9bdc7c87f834fc8b',NULL,'2026-12-26 05:19:45.176298',NULL,'2026-12-26 05:19:45.504807');
CREATE TABLE turns (
	record TEXT NOT NULL, 
	action_id TEXT NOT NULL, 
	claim_id TEXT NOT NULL, 
	held_until DATETIME NOT NULL, 
	CONSTRAINT pk_turns PRIMARY KEY (record), 
	CONSTRAINT fk_turns_action_id FOREIGN KEY(action_id) REFERENCES actions (id)
);
CREATE TABLE votes (
	action_id TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	principal_id TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_votes PRIMARY KEY (action_id, revision, principal_id), 
	CONSTRAINT fk_votes_action_id FOREIGN KEY(action_id) REFERENCES actions (id), 
	CONSTRAINT fk_votes_principal_id FOREIGN KEY(principal_id) REFERENCES principals (id)
);
INSERT INTO "votes" VALUES('216ad39e-0411-478b-b0a3-f40c5fc02c17',1,'dd17f4d7-e8a0-458a-9339-353118edcb87','2026-12-26 05:19:46.126983');
INSERT INTO "votes" VALUES('11058c6e-d0b2-4b60-8961-4b341240a257',2,'dd17f4d7-e8a0-458a-9339-353118edcb87','2026-12-26 05:19:48.994455');
INSERT INTO "votes" VALUES('78ac4636-5839-416c-a2e6-92b6c2e90342',1,'dd17f4d7-e8a0-458a-9339-353118edcb87','2026-12-26 05:19:54.871190');
INSERT INTO "votes" VALUES('ea5c3001-fb50-4492-8a23-d840dedc32d7',1,'dd17f4d7-e8a0-458a-9339-353118edcb87','2026-12-26 05:19:56.753944');
INSERT INTO "votes" VALUES('ea5c3001-fb50-4492-8a23-d840dedc32d7',2,'dd17f4d7-e8a0-458a-9339-353118edcb87','2026-12-26 05:19:58.137627');
INSERT INTO "votes" VALUES('77053769-3094-4c1d-925e-f55042cb7026',1,'dd17f4d7-e8a0-458a-9339-353118edcb87','2026-12-26 05:19:59.486331');
INSERT INTO "votes" VALUES('79186bef-38b2-45e5-9f10-e6f4312c5485',1,'dd17f4d7-e8a0-458a-9339-353118edcb87','2026-12-26 05:20:03.976164');
INSERT INTO "votes" VALUES('c139564d-6a4a-4bf5-8ad7-9375f0481b9f',1,'dd17f4d7-e8a0-458a-9339-353118edcb87','2026-12-26 05:20:09.192371');
INSERT INTO "votes" VALUES('c3745baf-9df6-46b1-ba00-1f324bb9727d',1,'dd17f4d7-e8a0-458a-9339-353118edcb87','2026-12-26 05:20:10.339052');
INSERT INTO "votes" VALUES('e28c6a0d-975e-4700-94c5-a56e1df38b97',1,'dd17f4d7-e8a0-458a-9339-353118edcb87','2026-12-26 05:20:13.131330');
INSERT INTO "votes" VALUES('2d9282e7-d0ca-4055-8635-4099e7d068b9',1,'dd17f4d7-e8a0-458a-9339-353118edcb87','2026-12-26 05:20:16.693668');
CREATE INDEX ix_actions_attention ON actions (tenant, attention_since) WHERE attention_since IS NOT NULL;
CREATE INDEX ix_actions_by_state ON actions (execution_status, tenant);
CREATE INDEX ix_actions_calls ON actions (fingerprint, execution_status, settled_at);
CREATE INDEX ix_actions_edits ON actions (edited_fingerprint) WHERE edited_fingerprint IS NOT NULL;
CREATE INDEX ix_actions_inbox ON actions (tenant, status, kind, urgency, seq) WHERE status IS NOT NULL;
CREATE INDEX ix_actions_leases ON actions (lease_until) WHERE lease_until IS NOT NULL;
CREATE INDEX ix_actions_log ON actions (tenant, seq);
CREATE INDEX ix_actions_of_agent ON actions (agent_id, execution_status, settled_at);
CREATE INDEX ix_actions_over_time ON actions (tenant, created_at);
CREATE INDEX ix_actions_sweep ON actions (sweep_at) WHERE sweep_at IS NOT NULL;
CREATE UNIQUE INDEX uq_actions_idempotency ON actions (agent_id, idempotency_key) WHERE idempotency_key IS NOT NULL;
CREATE INDEX ix_tokens_principal_id ON tokens (principal_id);
CREATE INDEX ix_events_action_id ON events (action_id);
CREATE INDEX ix_events_unplaced ON events (id) WHERE position IS NULL;
CREATE INDEX ix_turns_action_id ON turns (action_id);
COMMIT;
