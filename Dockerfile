# The server. By default it uses a SQLite file in /data, and every name needs a password:
#   docker build --tag blackjack . && docker run --publish 127.0.0.1:8000:8000 --volume blackjack:/data blackjack

FROM python:3.11-slim AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md ./
COPY api api
COPY client client
RUN python -m venv /opt/blackjack \
    && /opt/blackjack/bin/pip install --no-cache-dir --disable-pip-version-check --constraint constraints.txt .

FROM python:3.11-slim
COPY --from=build /opt/blackjack /opt/blackjack
RUN useradd --uid 10001 --user-group --no-create-home blackjack \
    && install --directory --owner blackjack --group blackjack --mode 700 /data /var/cache/blackjack
USER 10001:10001
ENV PATH=/opt/blackjack/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    NUMBA_CACHE_DIR=/var/cache/blackjack \
    BLACKJACK_HOST=0.0.0.0 \
    BLACKJACK_PORT=8000 \
    BLACKJACK_DATABASE=/data/blackjack.db
# Compile the odds now, so that the first hint need not wait. On another kind of processor they are compiled again.
RUN python -c "from blackjack import odds; odds.warm_up()"

EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=10s --start-period=30s \
    CMD ["python", "-c", "import http.client, os, sys; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['BLACKJACK_PORT'])); c.request('GET', '/health'); sys.exit(c.getresponse().status != 200)"]
CMD ["blackjack", "serve"]
