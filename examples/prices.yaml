# Made-up prices, by the hour. Memory is priced by the GiB.
prices: {cpu: 0.04, memory: 0.005, nvidia.com/gpu: 2.5}
