{{- $fullname := include "spark-sweeper.fullname" . -}}
{{- $archive := include "spark-sweeper.archiveDirectory" . -}}
{{- $volume := .Values.archiveVolume -}}
{{- $security := deepCopy (.Values.podSecurityContext | default dict) -}}
{{- if and $archive $volume.fsGroup -}}
{{- $security = merge $security (dict "fsGroup" (int $volume.fsGroup) "fsGroupChangePolicy" "OnRootMismatch") -}}
{{- end -}}
apiVersion: apps/v1
kind: Deployment
{{ include "spark-sweeper.metadata" (dict "root" . "annotations" .Values.deploymentAnnotations) }}
spec:
  replicas: {{ .Values.replicaCount }}
  {{- if and $archive (ne $volume.accessMode "ReadWriteMany") }}
  # The old pod must let go of the archive's volume before the new one can start on another node.
  strategy:
    rollingUpdate: {maxSurge: 0, maxUnavailable: 1}
  {{- end }}
  selector:
    matchLabels:
      {{- include "spark-sweeper.selectorLabels" . | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "spark-sweeper.labels" (list . .Values.podLabels) | nindent 8 }}
      annotations:
        # The daemon reads its configuration once, so a change must replace the pods.
        checksum/config: {{ include "spark-sweeper.config" . | sha256sum | quote }}
        {{- with .Values.podAnnotations }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
    spec:
      serviceAccountName: {{ include "spark-sweeper.serviceAccountName" . | quote }}
      automountServiceAccountToken: true
      enableServiceLinks: false
      {{- with $security }}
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
            {{- with $archive }}
            - name: archive
              mountPath: {{ quote . }}
            {{- end }}
            {{- with .Values.extraVolumeMounts }}
            {{- toYaml . | nindent 12 }}
            {{- end }}
      volumes:
        - name: config
          configMap:
            name: {{ $fullname | quote }}
        {{- if $archive }}
        - name: archive
          persistentVolumeClaim:
            claimName: {{ $volume.existingClaim | default (printf "%s-archive" $fullname) | quote }}
        {{- end }}
        {{- with .Values.extraVolumes }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
