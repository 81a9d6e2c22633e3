"""OpenAPI documents as tools, and their calls as exact HTTP requests. Nothing here reads a file or sends."""

from sayso.upstreams.openapi.curl import curl_line
from sayso.upstreams.openapi.document import MAX_DOCUMENT_BYTES
from sayso.upstreams.openapi.operations import Contract, Operation, read_contract
from sayso.upstreams.openapi.request import Request, build_request, to_wire

__all__ = [
    "MAX_DOCUMENT_BYTES",
    "Contract",
    "Operation",
    "Request",
    "build_request",
    "curl_line",
    "read_contract",
    "to_wire",
]
