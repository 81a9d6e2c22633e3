"""What agents see on /mcp: wrapped tools and Sayso's own."""

INSTRUCTIONS = (
    "Sayso stands between you and these tools. Safe calls run at once; the others wait for a person, and then run "
    "without you. When a reply has a `status` and an `actionId`, tell the user what its `message` says."
)
