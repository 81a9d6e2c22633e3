"""An action's `voters` become the only record of its approvals."""

from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    as_object = "json_group_object" if op.get_bind().dialect.name == "sqlite" else "json_object_agg"
    cast = """FROM votes JOIN principals ON principals.id = votes.principal_id
        WHERE votes.action_id = actions.id AND votes.revision = actions.revision"""
    op.execute(
        f"""UPDATE actions SET voters = (SELECT {as_object}(principals.name, principals.name) {cast})
        WHERE CAST(voters AS TEXT) = '{{}}' AND EXISTS (SELECT 1 {cast})"""
    )
    op.drop_table("votes")
