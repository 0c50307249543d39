# docker build -t tubeteika .
# BASE only builds: the image holds the program and its libraries. Debian 12 works too.
ARG BASE=debian:13-slim

FROM ${BASE} AS build
RUN apt-get update -qq \
    && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        make gcc libc6-dev pkg-config libmicrohttpd-dev libpng-dev libjansson-dev \
        libgif-dev libxxhash-dev
WORKDIR /src
COPY . .
RUN make -j"$(nproc)" hardened-program && deploy/image-root.sh build/hardened/tubeteika /image

FROM scratch
COPY --from=build /image /
# The port is left unset, so that a platform's PORT is obeyed.
ENV PATH=/usr/bin TUBETEIKA_HOST=0.0.0.0
USER 65532:65532
EXPOSE 8080
HEALTHCHECK --interval=5s --timeout=3s CMD ["/usr/bin/tubeteika", "health"]
ENTRYPOINT ["/usr/bin/tubeteika"]
CMD ["serve"]
