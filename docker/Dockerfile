# Both images; docs/midog.md describes them. PyTorch's wheels bring the CUDA libraries.
FROM python:3.11-slim-bookworm

# cpu or cuda
ARG DEVICE=cpu
# Nothing can be cached at run time, so bytecode is compiled now.
ARG UV_COMPILE_BYTECODE=1

WORKDIR /opt/source
COPY docker/requirements-build.txt docker/requirements-${DEVICE}.txt docker/
RUN python -m venv /opt/build \
    && /opt/build/bin/pip install --no-cache-dir --only-binary :all: --no-deps \
        --requirement docker/requirements-build.txt \
    && /opt/build/bin/uv venv --no-cache --python python /opt/mitopipe \
    && /opt/build/bin/uv pip sync --no-cache --only-binary :all: --python /opt/mitopipe \
        "docker/requirements-${DEVICE}.txt" \
    && useradd --no-create-home --user-group --uid 10001 mitopipe

COPY pyproject.toml README.md LICENSE ./
COPY mitopipe mitopipe
COPY configs configs
COPY models models
RUN /opt/build/bin/hatchling build --target wheel --directory /tmp/wheel \
    && /opt/build/bin/uv pip install --no-cache --no-index --python /opt/mitopipe /tmp/wheel/*.whl \
    && rm -r /tmp/wheel

# PyTorch asks for the user's name, which an id given with --user does not have.
ENV PATH=/opt/mitopipe/bin:${PATH} \
    USER=mitopipe \
    NVIDIA_VISIBLE_DEVICES=all \
    NVIDIA_DRIVER_CAPABILITIES=compute,utility
USER 10001
WORKDIR /tmp
# The build fails unless this user can load the model.
RUN python -c "import mitopipe; mitopipe.Pipeline.load(device='cpu')"

ENTRYPOINT ["mitopipe"]
CMD ["midog"]
