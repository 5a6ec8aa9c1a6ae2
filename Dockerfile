FROM python:3.11-slim

ENV PYTHONUNBUFFERED=1 PIP_NO_CACHE_DIR=1 BOONKEEPER_DATA_DIR=/data

WORKDIR /source
COPY requirements.txt requirements-dev.txt ./
RUN pip install -r requirements.txt --constraint requirements-dev.txt discord.py
COPY . .
RUN pip install --no-deps .

RUN useradd --uid 1000 boonkeeper && install -d -o boonkeeper -m 700 /data
USER boonkeeper
WORKDIR /data
VOLUME /data

EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=10s --start-period=60s \
    CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["boonkeeper", "serve", "--host", "0.0.0.0", "--workers", "2"]
