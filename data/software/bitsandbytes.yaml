name: bitsandbytes
