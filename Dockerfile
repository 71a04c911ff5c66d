FROM python:3.11-slim

RUN --mount=type=bind,target=/src \
    pip install --no-cache-dir --constraint /src/constraints.txt /src \
    && useradd --uid 10001 --user-group --no-create-home camphost \
    && install --directory --owner camphost --group camphost --mode 700 /data

ENV CAMPHOST_DATA=/data
VOLUME /data
USER 10001:10001

# With no shell in between, the bot itself gets `docker stop`'s SIGTERM.
ENTRYPOINT ["camphost"]
CMD ["run"]
