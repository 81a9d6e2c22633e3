FROM python:3.11.14-slim-bookworm AS base

# The package's build installs Node for itself and builds the dashboard. Neither Node nor the source is kept.
FROM base AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/sayso && /opt/sayso/bin/pip install --no-cache-dir -c constraints.txt .

FROM base
RUN useradd --create-home --uid 10001 sayso
COPY --from=build /opt/sayso /opt/sayso
COPY --chmod=644 deploy/health.py /opt/sayso/health.py
ENV PATH=/opt/sayso/bin:$PATH PYTHONUNBUFFERED=1 SAYSO_CONFIG=/etc/sayso/sayso.yaml SAYSO_HOST=0.0.0.0
USER 10001
WORKDIR /home/sayso
EXPOSE 8400
ENTRYPOINT ["sayso"]
CMD ["api"]
