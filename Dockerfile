FROM rust:1.95-slim-trixie AS build
WORKDIR /src
COPY . .
# Linked statically, since the image has no C library. The flag is for the last step alone: macros cannot be built with it.
RUN cargo rustc --release --locked --bin spark-sweeper -- -C target-feature=+crt-static

# scripts/check-image builds this stage alone, with a folder in place of the one above.
FROM scratch
LABEL org.opencontainers.image.title="spark-sweeper" \
      org.opencontainers.image.description="Finds and deletes what Spark on Kubernetes leaves behind" \
      org.opencontainers.image.licenses="Apache-2.0"
COPY --from=build /src/target/release/spark-sweeper /usr/local/bin/spark-sweeper
# For an archive's bucket. The API server's certificate comes with the service account.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/ca-certificates.crt
COPY LICENSE /usr/share/doc/spark-sweeper/LICENSE
# So that `kubectl exec` finds the binary by its name.
ENV PATH=/usr/local/bin
# A number, because the kubelet cannot check runAsNonRoot against a name.
USER 65532:65532
EXPOSE 8080
ENTRYPOINT ["/usr/local/bin/spark-sweeper"]
CMD ["run"]
