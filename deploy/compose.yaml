# Vitrin behind Caddy, which gets and renews the HTTPS certificate. Settings go in .env; see docs/deployment.md.
name: vitrin

x-service: &service
  restart: unless-stopped
  logging:
    driver: json-file
    options:
      max-size: 10m
      max-file: "5"

services:
  site:
    <<: *service
    build: ..
    command: vitrin serve ${SERVE_OPTIONS:-}
    init: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    # No port is published: TRUST_PROXY is safe only while Caddy is the one way in.
    environment:
      PUBLIC_URL: https://${DOMAIN:?Set DOMAIN in the file .env}
      TRUST_PROXY: "1"
      SMTP_URL: ${SMTP_URL:-}
      MAIL_FROM: ${MAIL_FROM:-}
    volumes:
      - data:/data
      - ./transfer:/transfer

  caddy:
    <<: *service
    image: caddy:2
    environment:
      DOMAIN: ${DOMAIN}
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  data:
  certificates:
