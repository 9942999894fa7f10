apiVersion: v2
name: spark-sweeper
description: Finds and deletes what Spark on Kubernetes leaves behind, and frees the queue quota that it holds
type: application
version: 0.3.0
appVersion: 0.3.0
keywords: [spark, kueue, volcano, yunikorn, cleanup]
annotations:
  artifacthub.io/license: Apache-2.0
