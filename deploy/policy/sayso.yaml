# The policy of docker-compose.yml. The API and the worker take up a change within seconds.
# Replace it with your own; `sayso init` writes a first one. For example:
#
# upstreams:
#   shop: {url: "https://shop.internal/mcp", headers: {Authorization: "Bearer ${SHOP_TOKEN}"}}
# actions:
#   REFUND: {tool: shop.refund, tier: 3}
upstreams: {}
