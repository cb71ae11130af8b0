# The site on PostgreSQL. Settings go in a .env file beside this one: see docs/deployment.md.
services:
  app:
    build: .
    restart: unless-stopped
    # Long enough for the site to give up on a database that hangs.
    stop_grace_period: 30s
    depends_on:
      database:
        condition: service_healthy
    environment:
      # The two containers share a private network, so there is no TLS between them.
      DATABASE_URL: postgres://cotton_tree@database/cotton_tree?sslmode=disable
      # Outside the URL, the password may hold any character.
      PGPASSWORD: &password ${POSTGRES_PASSWORD:?put one in .env, as docs/deployment.md shows}
      PUBLIC_URL: ${PUBLIC_URL:-}
      SMTP_URL: ${SMTP_URL:-}
      MAIL_FROM: ${MAIL_FROM:-}
      GOOGLE_CLIENT_ID: ${GOOGLE_CLIENT_ID:-}
      GOOGLE_CLIENT_SECRET: ${GOOGLE_CLIENT_SECRET:-}
      OIDC_ISSUER: ${OIDC_ISSUER:-}
      # A proxy on this machine, or in another container, arrives from one of Docker's private addresses.
      TRUST_PROXY: ${TRUST_PROXY:-loopback,uniquelocal}
      MIN_PASSWORD_LENGTH: ${MIN_PASSWORD_LENGTH:-}
      LOG_LEVEL: ${LOG_LEVEL:-}
      LOG_FORMAT: ${LOG_FORMAT:-}
      # Not published, so only other containers can read the metrics.
      METRICS_PORT: ${METRICS_PORT:-}
      METRICS_HOST: 0.0.0.0
    ports:
      - 127.0.0.1:4000:4000
    volumes:
      - app-data:/data
    # The health check is the image's own.

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: cotton_tree
      POSTGRES_PASSWORD: *password
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that initialises a new volume listens only on a socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=cotton_tree]
      interval: 5s
      timeout: 5s
      retries: 12

volumes:
  app-data:
  database:
