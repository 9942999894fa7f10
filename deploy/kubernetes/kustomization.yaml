apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
# Set no `namespace` or `namePrefix`: the fence and the --lease argument name the service
# account and the namespace in text that Kustomize does not rewrite.
resources:
  - audit.yaml # or enforce.yaml
images:
  - name: spark-sweeper
    newName: spark-sweeper # your registry's copy
