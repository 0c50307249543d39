# Two replicas behind nginx, on port 8080:  docker compose up --build --detach --wait
name: tubeteika

x-confined: &confined
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local # rotates by itself

x-replica: &replica
  <<: *confined
  build: ../..
  environment:
    TUBETEIKA_THREADS: "2"
    TUBETEIKA_CACHE_MB: "64"
  mem_limit: 640m # above the worst case in docs/operations.md; 1280m with TUBETEIKA_UPLOADS
  stop_grace_period: 15s # longer than the drain timeout

services:
  # nginx looks the replicas up once, at its start, so a new container must keep its address.
  hats-1:
    <<: *replica
    networks:
      default:
        ipv4_address: ${HATS_NETWORK:-10.55.55}.11
  hats-2:
    <<: *replica
    networks:
      default:
        ipv4_address: ${HATS_NETWORK:-10.55.55}.12

  nginx:
    <<: *confined
    image: nginx:stable-alpine
    user: nginx
    depends_on:
      hats-1: {condition: service_healthy}
      hats-2: {condition: service_healthy}
    ports:
      - "${HATS_PORT:-8080}:8080"
      #tls - "443:8443"
    volumes:
      - ./nginx.conf:/etc/nginx/nginx.conf:ro
      - ../nginx/tubeteika.conf:/etc/nginx/conf.d/tubeteika.conf:ro
      #tls - ./tls:/etc/nginx/tls:ro
    tmpfs: [/tmp]

networks:
  default:
    ipam:
      config:
        - subnet: ${HATS_NETWORK:-10.55.55}.0/24
          ip_range: ${HATS_NETWORK:-10.55.55}.128/25
