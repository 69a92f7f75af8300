FROM python:3.15-slim AS build
COPY . /source
RUN python -m venv /opt/rezzy \
    && /opt/rezzy/bin/pip install --no-cache-dir --constraint /source/constraints.txt /source

FROM python:3.15-slim
RUN useradd --create-home --uid 1000 rezzy
COPY --from=build /opt/rezzy /opt/rezzy
ENV PATH=/opt/rezzy/bin:$PATH PYTHONUNBUFFERED=1
USER rezzy
WORKDIR /home/rezzy
EXPOSE 8000
CMD ["rezzy", "serve", "--host", "0.0.0.0"]
