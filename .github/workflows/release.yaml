# A tag such as v1.2.3 publishes the image, the chart and the binaries, under the name of
# the repository that runs this.
name: release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  names:
    runs-on: ubuntu-24.04
    outputs:
      version: ${{ steps.names.outputs.version }}
      image: ${{ steps.names.outputs.image }}
    steps:
      - uses: actions/checkout@v4
      - name: Check that the tag, the crate and the chart agree
        id: names
        run: |
          version=${GITHUB_REF_NAME#v}
          grep -xF "version = \"$version\"" Cargo.toml
          grep -xF "version: $version" deploy/helm/spark-sweeper/Chart.yaml
          grep -xF "appVersion: $version" deploy/helm/spark-sweeper/Chart.yaml
          echo "version=$version" >>"$GITHUB_OUTPUT"
          echo "image=ghcr.io/${GITHUB_REPOSITORY,,}" >>"$GITHUB_OUTPUT"

  binaries:
    needs: names
    strategy:
      matrix:
        include:
          - {runner: ubuntu-24.04, platform: linux-amd64, container: "rust:1.95-bookworm"}
          - {runner: ubuntu-24.04-arm, platform: linux-arm64, container: "rust:1.95-bookworm"}
          - {runner: macos-15, platform: darwin-arm64, container: ""}
    runs-on: ${{ matrix.runner }}
    # Linked dynamically: a static glibc still loads the host's modules to look up a name, and can crash on them.
    # Debian 12's glibc is old enough for the binary to run on RHEL 9 and Ubuntu 22.04.
    container: ${{ matrix.container }}
    env:
      RUSTUP_TOOLCHAIN: "1.95"
      ARCHIVE: spark-sweeper-${{ needs.names.outputs.version }}-${{ matrix.platform }}.tar.gz
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo build --release --locked --bin spark-sweeper
      - name: Check that it needs glibc 2.34, and none later
        if: runner.os == 'Linux'
        run: objdump -T target/release/spark-sweeper | grep -o 'GLIBC_[0-9.]*' | sort -V | tail -n 1 | grep -x GLIBC_2.34
      - run: target/release/spark-sweeper --version
      - run: tar -czf "$ARCHIVE" LICENSE README.md -C target/release spark-sweeper
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: ${{ env.ARCHIVE }}

  check-image:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: sudo apt-get update -qq && sudo apt-get install -qq -y buildah
      # As root, since Ubuntu lets no other user make the mounts.
      - run: sudo --preserve-env env "PATH=$PATH" scripts/check-image

  images:
    needs: [names, check-image]
    strategy:
      matrix:
        include:
          - {runner: ubuntu-24.04, arch: amd64}
          - {runner: ubuntu-24.04-arm, arch: arm64}
    runs-on: ${{ matrix.runner }}
    permissions:
      contents: read
      packages: write
    env:
      TAG: ${{ needs.names.outputs.image }}:${{ needs.names.outputs.version }}-${{ matrix.arch }}
    steps:
      - uses: actions/checkout@v4
      - run: docker build --label "org.opencontainers.image.source=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" --tag "$TAG" .
      - name: Check that it starts as the chart runs it
        run: docker run --rm --read-only --cap-drop ALL "$TAG" --version
      - uses: docker/login-action@v3
        with:
          registry: ghcr.io
          username: ${{ github.actor }}
          password: ${{ github.token }}
      - run: docker push "$TAG"

  publish:
    needs: [names, binaries, images]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      packages: write
    env:
      VERSION: ${{ needs.names.outputs.version }}
      IMAGE: ${{ needs.names.outputs.image }}
    steps:
      - uses: actions/checkout@v4
      - uses: azure/setup-helm@v4
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - uses: docker/login-action@v3
        with:
          registry: ghcr.io
          username: ${{ github.actor }}
          password: ${{ github.token }}
      - name: Join the two images
        run: docker buildx imagetools create --tag "$IMAGE:$VERSION" "$IMAGE:$VERSION-amd64" "$IMAGE:$VERSION-arm64"
      - name: Point the chart, the manifests and the alerts at this release
        run: |
          docs=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/blob/$GITHUB_REF_NAME/docs
          sed -i -e "s|repository: spark-sweeper|repository: $IMAGE|" -e "s|runbookUrl: docs|runbookUrl: $docs|" \
            deploy/helm/spark-sweeper/values.yaml
          for mode in audit enforce; do
            sed "s|image: \"spark-sweeper:|image: \"$IMAGE:|" "deploy/kubernetes/$mode.yaml" >"dist/$mode.yaml"
          done
          sed "s|runbook_url: \"docs|runbook_url: \"$docs|" deploy/prometheus/alerts.yaml >dist/alerts.yaml
          cp dashboards/spark-sweeper.json dist/dashboard.json
      - name: Push the chart
        run: |
          helm package deploy/helm/spark-sweeper --destination dist
          helm push "dist/spark-sweeper-$VERSION.tgz" "oci://${IMAGE%/*}/charts"
      - name: Create the release
        working-directory: dist
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          sha256sum -- * >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes \
            --prerelease="$([[ $VERSION == *-* ]] && echo true || echo false)" -- *
