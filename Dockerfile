# Both stages are Debian 12, so the binary finds the glibc that it was linked against.
FROM rust:1.95-slim-bookworm AS build
WORKDIR /src
COPY . .
RUN cargo build --release --locked

FROM gcr.io/distroless/cc-debian12:nonroot
LABEL org.opencontainers.image.title="spark-sweeper" \
      org.opencontainers.image.description="Finds and deletes what Spark on Kubernetes leaves behind" \
      org.opencontainers.image.licenses="Apache-2.0"
COPY --from=build /src/target/release/spark-sweeper /usr/local/bin/spark-sweeper
COPY LICENSE /usr/share/doc/spark-sweeper/LICENSE
# A number, because the kubelet cannot check runAsNonRoot against a name.
USER 65532:65532
EXPOSE 8080
ENTRYPOINT ["/usr/local/bin/spark-sweeper"]
CMD ["run"]
