FROM gcr.io/oss-fuzz-base/base-builder:ubuntu-24-04
COPY . $SRC/cilfuzz
WORKDIR $SRC/cilfuzz
RUN ci/install
COPY .clusterfuzzlite/build.sh $SRC/
