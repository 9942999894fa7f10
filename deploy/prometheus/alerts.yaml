# Generated from deploy/helm/spark-sweeper by scripts/generate-deploy. Do not edit.
groups:
  - name: spark-sweeper
    rules:
      - alert: SparkSweeperQuotaLeaked
        expr: |-
          sum by (cluster, job, namespace, scheduler, queue) (spark_sweeper_leaked_quota) > 0
        for: 30m
        labels:
          severity: warning
        annotations:
          summary: 'Ended Spark apps in {{ $labels.namespace }} hold quota of queue {{ $labels.queue }}'
          description: 'Sweep after sweep has left objects of ended apps that hold quota in {{ $labels.scheduler }}. Other jobs may be waiting for it.'
          runbook_url: "docs/runbooks.md#sparksweeperquotaleaked"
      - alert: SparkSweeperObjectsLeaked
        expr: |-
          sum by (cluster, job, namespace) (spark_sweeper_leaked_objects) > 0
          and
          max by (cluster, job, namespace) (spark_sweeper_oldest_leak_age_seconds) > 3600
        for: 30m
        labels:
          severity: info
        annotations:
          summary: 'Leftovers of ended Spark apps stay in {{ $labels.namespace }}'
          description: '{{ $value }} objects are due for deletion, and the sweeps leave them.'
          runbook_url: "docs/runbooks.md#sparksweeperobjectsleaked"
      - alert: SparkSweeperSuspectsHoldQuota
        expr: |-
          sum by (cluster, job, namespace, scheduler, queue) (spark_sweeper_suspect_quota) > 0
        for: 1h
        labels:
          severity: warning
        annotations:
          summary: 'Spark apps in {{ $labels.namespace }} that look dead hold quota of queue {{ $labels.queue }}'
          description: 'The sweeper cannot prove them dead, or cannot safely remove them. A person has to decide.'
          runbook_url: "docs/runbooks.md#sparksweepersuspectsholdquota"
      - alert: SparkSweeperStuckTerminating
        expr: |-
          sum by (cluster, job, namespace) (spark_sweeper_suspect_objects{reason="stuck-terminating"}) > 0
        for: 30m
        labels:
          severity: warning
        annotations:
          summary: 'Spark objects in {{ $labels.namespace }} are stuck terminating'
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
        for: 15m
        labels:
          namespace: spark-sweeper
          severity: warning
        annotations:
          summary: 'The sweeper in spark-sweeper is down or not scraped'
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
