{{- $fullname := include "spark-sweeper.fullname" . -}}
apiVersion: apps/v1
kind: Deployment
{{ include "spark-sweeper.metadata" (dict "root" . "annotations" .Values.deploymentAnnotations) }}
spec:
  replicas: {{ .Values.replicaCount }}
  selector:
    matchLabels:
      {{- include "spark-sweeper.selectorLabels" . | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "spark-sweeper.labels" (list . .Values.podLabels) | nindent 8 }}
      annotations:
        # The daemon reads its configuration once, so a change must replace the pods.
        checksum/config: {{ toYaml .Values.config | sha256sum | quote }}
        {{- with .Values.podAnnotations }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
    spec:
      serviceAccountName: {{ include "spark-sweeper.serviceAccountName" . | quote }}
      automountServiceAccountToken: true
      enableServiceLinks: false
      {{- with .Values.podSecurityContext }}
      securityContext:
        {{- toYaml . | nindent 8 }}
      {{- end }}
      {{- range $field, $value := pick .Values "imagePullSecrets" "priorityClassName" "nodeSelector" "tolerations" "affinity" "topologySpreadConstraints" }}
      {{- if $value }}
      {{- dict $field $value | toYaml | nindent 6 }}
      {{- end }}
      {{- end }}
      containers:
        - name: spark-sweeper
          image: {{ include "spark-sweeper.image" . | quote }}
          imagePullPolicy: {{ .Values.image.pullPolicy }}
          args:
            - run
            - --config=/etc/spark-sweeper/config.yaml
            - --lease={{ .Release.Namespace }}/{{ $fullname }}
            {{- if .Values.serveReport }}
            - --serve-report
            {{- end }}
            {{- range .Values.extraArgs }}
            - {{ quote . }}
            {{- end }}
          env:
            # So that a command run with `kubectl exec` agrees with the daemon.
            - name: SPARK_SWEEPER_CONFIG
              value: /etc/spark-sweeper/config.yaml
            {{- with .Values.extraEnv }}
            {{- toYaml . | nindent 12 }}
            {{- end }}
          ports:
            - name: http
              containerPort: 8080
          {{- range $field, $value := pick .Values "livenessProbe" "readinessProbe" "resources" "securityContext" }}
          {{- if $value }}
          {{- dict $field $value | toYaml | nindent 10 }}
          {{- end }}
          {{- end }}
          volumeMounts:
            - name: config
              mountPath: /etc/spark-sweeper
              readOnly: true
      volumes:
        - name: config
          configMap:
            name: {{ $fullname | quote }}
