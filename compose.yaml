# docker compose up --detach --build
services:
  camphost:
    build: .
    image: camphost
    restart: unless-stopped # after a crash, and after a reboot
    env_file: .env
    environment:
      CAMPHOST_DATA: /data # whatever .env says, or the games would go with the container
    volumes:
      - data:/data
    stop_grace_period: 20s
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: json-file
      options: { max-size: 10m, max-file: "3" }

volumes:
  data:
    name: camphost-data
