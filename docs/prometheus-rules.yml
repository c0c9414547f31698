# Example alert rules for Prometheus. They expect a scrape job named "lowtide".
groups:
  - name: lowtide
    rules:
      - alert: LowtideDown
        expr: up{job="lowtide"} == 0 or lowtide_storage_up == 0
        for: 2m
        annotations:
          summary: A process or its storage does not answer. Run `lowtide doctor`.
      - alert: LowtideStorageFailing
        expr: sum(increase(lowtide_storage_failures_total[5m])) > 0
        for: 6m
        annotations:
          summary: The storage is full, damaged or hard to reach, and work is waiting. Run `lowtide doctor`.
      - alert: LowtideDiskLow
        expr: lowtide_disk_free_bytes < 500 * 1024 * 1024
        for: 5m
        annotations:
          summary: Under 500 MB are free beside the database.
      - alert: LowtideAlertsLate
        expr: max by (backlog) (lowtide_backlog_oldest_seconds) > 60
        for: 5m
        annotations:
          summary: "Work in {{ $labels.backlog }} has waited over a minute. Add matchers or notifiers."
      - alert: LowtideDeadLetters
        expr: max(lowtide_dead_letters) > 0
        annotations:
          summary: Some work keeps failing. Run `lowtide dead-letters list`.
      - alert: LowtideBudgetSpent
        expr: max(lowtide_planned_checks_per_day) > 0.95 * max(lowtide_budget_checks_per_day)
        for: 1h
        annotations:
          summary: Intervals are being stretched to fit the check budget.
      - alert: LowtideSourceBehind
        expr: max by (source) (lowtide_source_lag_seconds) > 3600 or max by (source) (lowtide_source_slowdown) > 4
        for: 1h
        annotations:
          summary: "{{ $labels.source }} is slow, or refuses checks."
      - alert: LowtideChecksFailing
        expr: >
          sum by (site) (increase(lowtide_checks_total{outcome!="read"}[1h])) > 10
          and sum by (site) (increase(lowtide_checks_total{outcome!="read"}[1h]))
          > 0.2 * sum by (site) (increase(lowtide_checks_total[1h]))
        annotations:
          summary: "Over a fifth of the checks of {{ $labels.site }} fail."
      - alert: LowtideDeliveriesFailing
        expr: >
          sum by (channel) (increase(lowtide_deliveries_total{outcome!="accepted"}[15m]))
          > 0.5 * sum by (channel) (increase(lowtide_deliveries_total[15m]))
        for: 15m
        annotations:
          summary: "Most messages by {{ $labels.channel }} are not accepted."
      - alert: LowtideErrors
        expr: sum(increase(lowtide_log_lines_total{level="error"}[10m])) > 0
        annotations:
          summary: The log has errors.
