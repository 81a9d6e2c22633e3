-- Run once, when the volume is new. Sayso and Temporal each get a role that cannot open the other's databases.
\getenv sayso_password SAYSO_DB_PASSWORD
\getenv temporal_password TEMPORAL_DB_PASSWORD

CREATE ROLE sayso LOGIN PASSWORD :'sayso_password';
CREATE ROLE temporal LOGIN PASSWORD :'temporal_password';
CREATE DATABASE sayso OWNER sayso;
CREATE DATABASE temporal OWNER temporal;
CREATE DATABASE temporal_visibility OWNER temporal;
REVOKE ALL ON DATABASE sayso, temporal, temporal_visibility FROM PUBLIC;
