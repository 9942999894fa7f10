# Generated from deploy/helm/spark-sweeper by scripts/generate-deploy. Do not edit.
groups:
  - name: spark-sweeper
    rules:
      - alert: SparkSweeperQueueBlocked
        expr: |-
          (
            sum by (cluster, job, namespace, team, scheduler, queue, resource) ({__name__=~"spark_sweeper_(leaked|suspect)_quota", resource=~".*/gpu"}) > 0
            or ignoring (resource)
            sum by (cluster, job, namespace, team, scheduler, queue, resource) ({__name__=~"spark_sweeper_(leaked|suspect)_quota", resource="cpu"}) > 0
            or on (cluster, job, scheduler, queue)
            sum by (cluster, job, scheduler, queue, resource) (spark_sweeper_queue_held{state=~"leaked|suspected|kept", resource=~".*/gpu"}) > 0
            or on (cluster, job, scheduler, queue)
            sum by (cluster, job, scheduler, queue, resource) (spark_sweeper_queue_held{state=~"leaked|suspected|kept", resource="cpu"}) > 0
          )
          and on (cluster, job, scheduler, queue)
          spark_sweeper_queue_waiting > 0
          or
          (
            sum by (cluster, job, scheduler, queue, resource) (spark_sweeper_queue_held{scheduler="quota", state=~"leaked|suspected|kept"}) > 0
            and
            sum by (cluster, job, scheduler, queue, resource) (spark_sweeper_queue_held{scheduler="quota"})
            >= 0.9 * max by (cluster, job, scheduler, queue, resource) (spark_sweeper_queue_capacity{scheduler="quota"})
          )
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: '{{ if eq $labels.scheduler "quota" }}Little or nothing is left of the ResourceQuota{{ else }}Jobs wait in queue{{ end }} {{ $labels.queue }} while dead or stuck Spark apps{{ with $labels.team }} of team {{ . }}{{ end }}{{ with $labels.namespace }} in {{ . }}{{ end }} hold {{ $value | humanize }} {{ if eq $labels.resource "cpu" }}cores{{ else }}{{ $labels.resource }}{{ end }} of it. Run: spark-sweeper queues {{ $labels.scheduler }}/{{ $labels.queue }}'
          description: 'That command names each holder and waiter, and says what would fit after a sweep.'
          runbook_url: "docs/runbooks.md#sparksweeperqueueblocked"
      - alert: SparkSweeperQuotaLeaked
        expr: |-
          sum by (cluster, job, namespace, team, scheduler, queue, resource) (spark_sweeper_leaked_quota{scheduler!="quota", resource=~".*/gpu"}) > 0
          or ignoring (resource)
          sum by (cluster, job, namespace, team, scheduler, queue, resource) (spark_sweeper_leaked_quota{scheduler!="quota", resource="cpu"}) > 0
          or ignoring (resource)
          sum by (cluster, job, namespace, team, scheduler, queue, resource) (spark_sweeper_leaked_quota{scheduler!="quota"}) > 0
        for: 30m
        labels:
          severity: warning
        annotations:
          summary: 'Ended Spark apps{{ with $labels.team }} of team {{ . }}{{ end }}{{ with $labels.namespace }} in {{ . }}{{ end }} hold {{ $value | humanize }} {{ if eq $labels.resource "cpu" }}cores{{ else }}{{ $labels.resource }}{{ end }} of queue {{ $labels.queue }}. Run: spark-sweeper audit --queue {{ $labels.scheduler }}/{{ $labels.queue }}'
          description: 'Sweep after sweep has left objects of ended apps that hold quota in {{ $labels.scheduler }}. Other jobs may be waiting for it.'
          runbook_url: "docs/runbooks.md#sparksweeperquotaleaked"
      - alert: SparkSweeperObjectsLeaked
        expr: |-
          sum by (cluster, job, namespace, team) (spark_sweeper_leaked_objects) > 0
          and
          max by (cluster, job, namespace, team) (spark_sweeper_oldest_leak_age_seconds) > 3600
        for: 30m
        labels:
          severity: info
        annotations:
          summary: '{{ $value }} leftovers of ended Spark apps{{ with $labels.team }} of team {{ . }}{{ end }}{{ with $labels.namespace }} in {{ . }}{{ end }} stay. Run: spark-sweeper audit -n {{ $labels.namespace }}'
          description: '{{ $value }} objects are due for deletion, and the sweeps leave them.'
          runbook_url: "docs/runbooks.md#sparksweeperobjectsleaked"
      - alert: SparkSweeperSuspectsHoldQuota
        expr: |-
          sum by (cluster, job, namespace, team, scheduler, queue, resource) (spark_sweeper_suspect_quota{scheduler!="quota", resource=~".*/gpu"}) > 0
          or ignoring (resource)
          sum by (cluster, job, namespace, team, scheduler, queue, resource) (spark_sweeper_suspect_quota{scheduler!="quota", resource="cpu"}) > 0
          or ignoring (resource)
          sum by (cluster, job, namespace, team, scheduler, queue, resource) (spark_sweeper_suspect_quota{scheduler!="quota"}) > 0
        for: 1h
        labels:
          severity: warning
        annotations:
          summary: 'Spark apps{{ with $labels.team }} of team {{ . }}{{ end }}{{ with $labels.namespace }} in {{ . }}{{ end }} that look dead or stuck hold {{ $value | humanize }} {{ if eq $labels.resource "cpu" }}cores{{ else }}{{ $labels.resource }}{{ end }} of queue {{ $labels.queue }}. Run: spark-sweeper audit --queue {{ $labels.scheduler }}/{{ $labels.queue }}'
          description: 'The sweeper cannot prove them dead, or cannot safely remove them. A person has to decide.'
          runbook_url: "docs/runbooks.md#sparksweepersuspectsholdquota"
      - alert: SparkSweeperSuspectsHoldNodes
        expr: |-
          sum by (cluster, job, namespace) (spark_sweeper_suspect_pod_requests) > 0
        for: 1h
        labels:
          severity: warning
        annotations:
          summary: 'Spark apps in {{ $labels.namespace }} that look dead or stuck hold nodes'
          description: 'Their pods keep room on nodes that no quota accounts for. A person has to decide.'
          runbook_url: "docs/runbooks.md#sparksweepersuspectsholdnodes"
      - alert: SparkSweeperStuckTerminating
        expr: |-
          sum by (cluster, job, namespace, team) (spark_sweeper_suspect_objects{reason="stuck-terminating"}) > 0
        for: 30m
        labels:
          severity: warning
        annotations:
          summary: '{{ $value }} objects of Spark apps{{ with $labels.team }} of team {{ . }}{{ end }}{{ with $labels.namespace }} in {{ . }}{{ end }} are stuck terminating. Run: spark-sweeper audit -n {{ $labels.namespace }}'
          description: '{{ $value }} deleted objects wait for a finalizer or a lost node. The sweeper forces nothing.'
          runbook_url: "docs/runbooks.md#sparksweeperstuckterminating"
      - alert: SparkSweeperDeletesFailing
        expr: |-
          sum by (cluster, job, namespace) (increase(spark_sweeper_deletions_total{outcome="failed"}[15m])) > 0
        for: 20m
        labels:
          severity: warning
        annotations:
          summary: 'Deletes of Spark leftovers keep failing in {{ $labels.namespace }}'
          description: 'A right is missing, an admission check refuses them, or the API server fails.'
          runbook_url: "docs/runbooks.md#sparksweeperdeletesfailing"
      - alert: SparkSweeperArchiveFailing
        expr: |-
          sum by (cluster, job, namespace) (increase(spark_sweeper_archive_writes_total{result="failure"}[15m])) > 0
        for: 20m
        labels:
          severity: warning
        annotations:
          summary: 'The sweeper in {{ or $labels.namespace "spark-sweeper" }} cannot write its archive'
          description: 'What cannot be recorded is not deleted, so leaks stay and keep their quota.'
          runbook_url: "docs/runbooks.md#sparksweeperarchivefailing"
      - alert: SparkSweeperNoRecentSuccess
        expr: |-
          time() - max by (cluster, job, namespace) (spark_sweeper_last_success_timestamp_seconds) > 1800
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: 'The sweeper in {{ or $labels.namespace "spark-sweeper" }} has had no successful sweep lately'
          description: 'Its sweeps fail, hang, or end with something unread or undeleted. The leak figures may be out of date.'
          runbook_url: "docs/runbooks.md#sparksweepernorecentsuccess"
      - alert: SparkSweeperAbsent
        expr: |-
          absent(spark_sweeper_leader)
          or
          (
            max by (cluster, job) (max_over_time(spark_sweeper_leader{cluster!=""}[1d]))
            unless
            max by (cluster, job) (spark_sweeper_leader)
          )
        for: 15m
        labels:
          namespace: spark-sweeper
          severity: warning
        annotations:
          summary: 'The sweeper in spark-sweeper{{ with $labels.cluster }} on cluster {{ . }}{{ end }} is down or not scraped'
          description: 'Prometheus has no metrics from it, so no alert about leaks can fire.'
          runbook_url: "docs/runbooks.md#sparksweeperabsent"
      - alert: SparkSweeperNoLeader
        expr: |-
          max by (cluster, job, namespace) (spark_sweeper_leader) == 0
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: 'The sweeper in {{ or $labels.namespace "spark-sweeper" }} has no leader'
          description: 'No replica holds the Lease, so nothing is audited or deleted.'
          runbook_url: "docs/runbooks.md#sparksweepernoleader"
      - alert: SparkSweeperKindUnreadable
        expr: |-
          min by (cluster, job, namespace, resource) (spark_sweeper_coverage_ok) == 0
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: 'The sweeper in {{ or $labels.namespace "spark-sweeper" }} cannot read {{ $labels.resource }}'
          description: 'Leaks of this kind go unseen, and whatever depends on it is kept.'
          runbook_url: "docs/runbooks.md#sparksweeperkindunreadable"
      - alert: SparkSweeperWatchFailing
        expr: |-
          min by (cluster, job, namespace, resource) (spark_sweeper_watch_ok) == 0
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: 'The sweeper in {{ or $labels.namespace "spark-sweeper" }} cannot watch {{ $labels.resource }}'
          description: 'Quota comes back only with scheduled sweeps, and each of those lists the cluster.'
          runbook_url: "docs/runbooks.md#sparksweeperwatchfailing"
      - alert: SparkSweeperBreakerOpen
        expr: |-
          max by (cluster, job, namespace) (spark_sweeper_breaker_open) == 1
        for: 15m
        labels:
          severity: critical
        annotations:
          summary: 'The breaker of the sweeper in {{ or $labels.namespace "spark-sweeper" }} is open'
          description: 'More apps than limits.breakerApps would lose running pods in one sweep. They stay until a person has looked.'
          runbook_url: "docs/runbooks.md#sparksweeperbreakeropen"
      - alert: SparkSweeperPauseForgotten
        expr: |-
          max by (cluster, job, namespace) (spark_sweeper_paused) == 1
        for: 4h
        labels:
          severity: warning
        annotations:
          summary: 'The sweeper in {{ or $labels.namespace "spark-sweeper" }} is still paused'
          description: 'Nothing is deleted while its Lease has the annotation spark-sweeper/paused.'
          runbook_url: "docs/runbooks.md#sparksweeperpauseforgotten"
