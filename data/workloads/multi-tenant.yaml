name: Multi-tenant inference
aliases: [MIG, vGPU, virtualisation, virtualization]
phrase: sharing one card between tenants
audience: datacenter
order: 120
summary: >-
  Several teams or customers on one card. MIG gives each an isolated slice, and the driver's
  licence has to allow use in a data centre.
traits: [mig, datacenter-licence]
verify: That the provider exposes MIG. Many rent only whole cards.
