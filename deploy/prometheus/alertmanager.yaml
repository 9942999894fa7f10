# An example of Alertmanager's configuration: each team hears of its own Spark apps in its own Slack channel.
global:
  slack_api_url_file: /etc/alertmanager/slack-url

route:
  # For the apps that have no team, or whose team has no route.
  receiver: platform
  group_by: [cluster, namespace, team]
  group_wait: 5m
  group_interval: 1h
  repeat_interval: 24h
  routes:
    - matchers: ['team="search"']
      receiver: search

receivers:
  - name: platform
    slack_configs:
      - &slack
        channel: "#platform"
        send_resolved: true
        title: '{{ .Alerts.Firing | len }} to look at in {{ .GroupLabels.namespace }} on {{ .GroupLabels.cluster }}'
        # Slack would take <…> in a job's own message for a link or a mention.
        text: |-
          {{ range .Alerts.Firing }}{{ printf "%s\n%s" .Annotations.summary .Annotations.description | reReplaceAll "&" "&amp;" | reReplaceAll "<" "&lt;" | reReplaceAll ">" "&gt;" }}

          {{ end }}{{ range .Alerts.Resolved }}Over: {{ .Labels.app }} ({{ .Labels.reason }})
          {{ end }}
  - name: search
    slack_configs:
      - <<: *slack
        channel: "#search"
