"""The lending desk's MCP server. It knows nothing of Sayso."""

from datetime import date
from typing import Annotated, Literal

from mcp.server.mcpserver import MCPServer
from mcp.types import ToolAnnotations
from pydantic import Field

from sayso.apps.demo.records import Records
from sayso.base.values import JsonObject

LoanId = Annotated[str, Field(description="Such as L-1001.")]
Stage = Literal["processing", "underwriting", "conditional_approval", "clear_to_close", "closed"]


def create_desk(records: Records) -> MCPServer:
    desk = MCPServer("lending-desk", log_level="ERROR")
    read = desk.tool(annotations=ToolAnnotations(read_only_hint=True))
    write = desk.tool()

    @read
    async def list_loans() -> JsonObject:
        """Every loan application."""
        return {"items": records.all("loan")}

    @read
    async def get_loan(loanApplicationId: LoanId) -> JsonObject:
        """One loan application."""
        return records.get("loan", loanApplicationId)

    @read
    async def list_tasks(loanApplicationId: LoanId | None = None) -> JsonObject:
        """The tasks of one loan, or of all."""
        return {"items": records.all("task", loanApplicationId=loanApplicationId)}

    @read
    async def get_task(taskId: str) -> JsonObject:
        """One task."""
        return records.get("task", taskId)

    @read
    async def list_comments(loanApplicationId: LoanId | None = None) -> JsonObject:
        """The comments on one loan, or on all."""
        return {"items": records.all("comment", loanApplicationId=loanApplicationId)}

    @read
    async def list_emails(folder: Literal["inbox", "drafts", "sent"]) -> JsonObject:
        """The emails in a folder."""
        return {"items": records.all("email", folder=folder)}

    @read
    async def list_lo_updates() -> JsonObject:
        """Updates for loan officers, drafted and sent."""
        return {"items": records.all("lo_update")}

    @read
    async def list_documents() -> JsonObject:
        """Files that borrowers and vendors have uploaded."""
        return {"items": records.all("document")}

    @write
    async def create_task(loanApplicationId: LoanId, title: str, dueDate: date) -> JsonObject:
        """Open a task on a loan."""
        task = {"title": title, "status": "open", "waitsOn": "processor", "flag": None, "dueDate": str(dueDate)}
        return records.add("task", loanApplicationId=loanApplicationId, **task)

    @write
    async def update_task(taskId: str, status: Literal["open", "review", "complete"]) -> JsonObject:
        """Change a task's status."""
        return records.change("task", taskId, status=status)

    @write
    async def flag_task(taskId: str, reason: str) -> JsonObject:
        """Mark a task as needing attention."""
        return records.change("task", taskId, flag=reason)

    @write
    async def create_comment(loanApplicationId: LoanId, text: str) -> JsonObject:
        """Add an internal comment to a loan."""
        return records.add("comment", loanApplicationId=loanApplicationId, text=text)

    @write
    async def draft_email(loanApplicationId: LoanId, to: str, subject: str, body: str) -> JsonObject:
        """Save an email in the drafts folder."""
        return records.add(
            "email", loanApplicationId=loanApplicationId, folder="drafts", to=to, subject=subject, body=body
        )

    @write
    async def send_email(
        loanApplicationId: LoanId,
        to: str,
        subject: str,
        body: str,
        cc: list[str] | None = None,
        bcc: list[str] | None = None,
    ) -> JsonObject:
        """Send an email about a loan. The sample desk only files it under sent."""
        email = {"to": to, "cc": cc, "bcc": bcc, "subject": subject, "body": body}
        return records.add("email", loanApplicationId=loanApplicationId, folder="sent", **email)

    @write
    async def create_lo_update(loanApplicationId: LoanId, message: str) -> JsonObject:
        """Draft a status update for a loan's officer."""
        return records.add("lo_update", loanApplicationId=loanApplicationId, message=message, status="draft")

    @write
    async def send_lo_update(loanApplicationId: LoanId, updateId: str, message: str) -> JsonObject:
        """Send a drafted update, with its final wording, to the loan's officer."""
        officer = records.get("loan", loanApplicationId)["loanOfficerEmail"]
        return records.change("lo_update", updateId, message=message, status="sent", to=officer)

    @write
    async def credit_fee(invoice: str, amount: float, reason: str) -> JsonObject:
        """Give back some of a fee that a borrower was charged."""
        return records.add("credit", invoice=invoice, amount=amount, reason=reason)

    @write
    async def update_file_progress(loanApplicationId: LoanId, stage: Stage) -> JsonObject:
        """Move a loan file to another stage."""
        return records.change("loan", loanApplicationId, stage=stage)

    @write
    async def update_loan(
        loanApplicationId: LoanId, closingDate: date | None = None, amount: int | None = None, rate: float | None = None
    ) -> JsonObject:
        """Change a loan's closing date, amount or rate."""
        closing = closingDate.isoformat() if closingDate else None
        return records.change("loan", loanApplicationId, closingDate=closing, amount=amount, rate=rate)

    return desk
