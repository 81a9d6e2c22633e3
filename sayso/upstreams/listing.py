"""Reading every page of a server's list of tools."""

from mcp import Client, types

from sayso.base.errors import Unavailable
from sayso.upstreams.link import Exchange, is_error_reply

_MAX_PAGES = 200


async def all_tools(client: Client, exchange: Exchange) -> dict[str, types.Tool]:
    """An empty cursor is a cursor, but some servers end their list with one. They then refuse it, or start again."""
    tools: dict[str, types.Tool] = {}
    cursor: str | None = None
    followed: set[str] = set()
    for _ in range(_MAX_PAGES):
        try:
            page = await client.list_tools(cursor=cursor)
        except Exception as error:
            if cursor == "" and is_error_reply(error, exchange) and exchange.status in (None, 200, 400):
                return tools
            raise
        has_news = any(tool.name not in tools for tool in page.tools)
        tools |= {tool.name: tool for tool in page.tools}
        cursor = page.next_cursor
        if cursor is None or (cursor in followed and not has_news):
            return tools
        followed.add(cursor)
    raise Unavailable(f"its list of tools has more than {_MAX_PAGES} pages")
