name: Production and legacy stacks
aliases: [production, legacy]
phrase: long-lived production systems
audience: datacenter
order: 130
summary: >-
  Systems that must run unattended for years. What counts is error-correcting memory, a driver that
  is still developed, and a licence that allows use in a data centre.
traits: [current-driver, datacenter-licence, ecc]
verify: The oldest CUDA and framework versions that your stack is pinned to.
