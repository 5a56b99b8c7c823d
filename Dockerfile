FROM python:3.11-slim-bookworm AS build
COPY . /source
RUN python -m venv /opt/cardhall && /opt/cardhall/bin/pip install --no-cache-dir "/source[postgres]"

FROM python:3.11-slim-bookworm
COPY --from=build /opt/cardhall /opt/cardhall
RUN useradd --uid 10001 --create-home --home-dir /var/lib/cardhall cardhall
USER cardhall
WORKDIR /var/lib/cardhall
VOLUME /var/lib/cardhall
ENV PATH=/opt/cardhall/bin:$PATH CARDHALL_DATABASE=/var/lib/cardhall/cardhall.sqlite3
ENTRYPOINT ["cardhall"]
CMD ["run"]
