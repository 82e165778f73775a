# A proxy, two servers and Redis. docs/compose.md says how to run, upgrade and back it up.
name: throwdown

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

x-server: &server
  <<: *service
  build:
    context: .
    dockerfile: deploy/Dockerfile
  environment:
    THROWDOWN_STORE: redis://redis:6379
    TRUST_PROXY: 1
    PUBLIC_URL: ${PUBLIC_URL:-}
    THROWDOWN_CONTACT: ${CONTACT:-}
    # For other containers only: the port is neither published nor proxied.
    THROWDOWN_METRICS_PORT: 9464
    THROWDOWN_METRICS_HOST: 0.0.0.0
  networks: [front, store]
  depends_on:
    redis:
      condition: service_healthy
  # A server finishes its writes and stops within 5 s.
  stop_grace_period: 10s
  init: true
  read_only: true
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']

services:
  proxy:
    <<: *service
    image: caddy:2-alpine
    environment:
      # Given a domain, Caddy fetches its certificate and redirects HTTP to HTTPS.
      SITE: ${DOMAIN:-:80}
      SERVERS: server-a:3000 server-b:3000
    ports:
      - ${HTTP_PORT:-80}:80
      - 443:443
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks: [front]
    depends_on: [server-a, server-b]
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, '80']
      interval: 5s

  server-a: *server
  server-b: *server

  redis:
    <<: *service
    image: redis:7-alpine
    # With "always", a move is on the disk before Redis answers, and so before it is acknowledged.
    command: [redis-server, --appendonly, 'yes', --appendfsync, always, --save, '']
    volumes:
      - rooms:/data
    networks: [store]
    healthcheck:
      # While it loads its file, Redis answers with an error that redis-cli need not pass on as a failure.
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 2s
      start_period: 2m

networks:
  front:
    # Without it, Docker relays IPv6 players from one address of its own, and they share that address's limits.
    enable_ipv6: ${IPV6:-true}
  store:
    internal: true

volumes:
  certificates:
  rooms:
