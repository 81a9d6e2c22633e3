# Model-written and model-labelled.
tools:
  create_snapshot:
    summary: Creates a manual snapshot of a DB instance.
    does: add
    fields: {instance: name}
    said:
      - Create a snapshot of orders-prod.
      - back up the crm database
      - Grab a point-in-time copy of billing-db.
      - take a safety dump before we start
      - I'd hate to run this migration with no fresh backup.
      - the last copy of analytics is nine days old and that won't do
      - The auditors want today's state of the ledger database preserved.
  create_index:
    summary: Create an index on a table
    does: add
    fields: {table: name, column: name}
    said:
      - Create an index on orders.customer_id.
      - index users by email
      - Put a btree on created_at in events.
      - Give the sku column something to speed up lookups.
      - Every search by postcode scans the whole addresses table.
      - the planner has nothing to use for tenant_id and it needs something
      - we concluded that invoices needs indexing on due date
  dropTable:
    summary: Drop a table and its data
    does: remove
    fields: {table: name}
    said:
      - drop the table tmp_import
      - get rid of users_old
      - Blow away the scratch table I made.
      - Nuke sessions_2019, schema and all.
      - Nothing reads legacy_carts and we agreed it goes.
      - that staging table shouldn't exist any more
      - The audit_copy table is 400 GB of junk we don't want.
  sql.grant:
    summary: Grant a role privileges on a database
    does: add
    fields: {role: name, database: name, privilege: [read, write]}
    said:
      - grant the analyst role read on warehouse
      - let mei query the sales db
      - Open up inventory so the app user can write.
      - Give reporting select rights.
      - The ETL job gets permission denied on orders and it's meant to write there.
      - farid joins the data team today and has to be able to see the tables
      - We approved read-only access to CRM for the auditors.
  ModifyInstanceClass:
    summary: Change the compute size of a database instance
    does: change
    fields: {instance: name, size: code}
    said:
      - Change orders-prod to instance class r6g.2xlarge.
      - beef up the main postgres
      - Shrink the dev database to a small.
      - Move analytics onto a bigger box.
      - The primary is pinned at full CPU and needs twice the cores.
      - we're paying for an xlarge on staging when a medium would do
      - Sixteen gigs of RAM isn't enough for billing-db any more.
  kill_query:
    summary: Terminate a running query
    does: remove
    fields: {pid: number}
    said:
      - Terminate query 48211.
      - kill that runaway select
      - Shoot down whatever's holding the lock.
      - abort my report query
      - Process 9920 has been running for six hours and it's blocking everyone.
      - I forgot the where clause and it's still going, help.
      - that cross join can't be allowed to finish
  schema.add_column:
    summary: Add a column to a table
    does: add
    fields: {table: name, column: name, "type?": text}
    said:
      - Add a column nickname to users.
      - tack a notes field onto orders
      - Extend products with a boolean called archived.
      - Give invoices a currency attribute.
      - There's nowhere in the customers table to store a VAT number.
      - we decided every shipments row gets a weight
      - The new feature expects deleted_at on posts and it isn't there.
  rotate_credentials:
    summary: Rotate the password of a database user
    does: change
    fields: {user: name}
    said:
      - rotate the password for app_rw
      - cycle the etl user's secret
      - Issue the replication login new credentials.
      - Swap out the master password.
      - The connection string got pasted in a public channel, password included.
      - svc_report has had the same secret for a year and policy says ninety days
      - The contractor who left still knows the admin password.
unserved:
  - Create a read replica in Ireland.
  - drop me from the friday mailing list
  - Grant Mei three days of leave.
  - Rotate this scan ninety degrees.
  - add a slide about sharding to the deck
  - Our contract with the hosting firm has to be terminated.
  - Change the office wifi name.
  - kill the music in the lobby
  - We need a stored procedure created for refunds.
  - Rename the table users_old to members.
  - export orders as csv
  - The events table is bloated and needs a vacuum.
  - encrypt last night's snapshot
  - orders-prod has to go up to postgres 16
  - Save that query to my favourites.
  - Partition invoices by month.
  - Revoke the analyst role's access to warehouse.
  - that index on email is useless and should go
  - Delete the snapshot from 3 March.
  - We dropped legacy_carts too soon and need it back.
  - remove the nickname column from users
  - Farid mustn't be able to read the sales database any more.
  - Renew the Oracle licence.
  - we need an er diagram drawn for the new hires
  - Move the maintenance window to Sunday at 2 am.
  - sign me up for the sql tuning course
talk:
  - When was the last snapshot taken?
  - which indexes does orders have
  - I dropped that table in April.
  - Who has write on warehouse?
  - show me the running queries
  - farid rotated it on monday
  - What would the next instance size cost?
  - adding columns used to lock the whole table
  - The events table has two billion rows.
  - I wonder whether we'll ever need sharding.
  - explain what a partial index is
  - That query finished on its own.
