FROM docker.io/library/python:3.11-slim

COPY . /src
RUN pip install --no-cache-dir --constraint /src/constraints.txt /src \
    && rm -r /src \
    && useradd --uid 10001 --user-group --no-create-home camphost \
    && install --directory --owner camphost --group camphost --mode 700 /data

ENV CAMPHOST_DATA=/data CAMPHOST_MONITOR_PORT=9187
# malloc's per-thread cache fragments the heap: 20 MB, on a busy host.
ENV GLIBC_TUNABLES=glibc.malloc.tcache_count=0
VOLUME /data
USER 10001:10001
HEALTHCHECK --interval=60s --timeout=20s --start-period=30s CMD ["camphost", "health"]

# With no shell in between, the bot itself gets `docker stop`'s SIGTERM.
ENTRYPOINT ["camphost"]
CMD ["run"]
