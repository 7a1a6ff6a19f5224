source: litellm
url: https://raw.githubusercontent.com/BerriAI/litellm/main/model_prices_and_context_window.json

# One company's several APIs count once.
providers:
  azure_ai: azure
  bedrock: aws
  bedrock_converse: aws
  bedrock_mantle: aws
  fireworks_ai: fireworks
  lambda_ai: lambda
  oci: oracle
  together_ai: together
  vertex_ai: gcp

exclusions:
  - {provider: aihubmix, reason: It resells other providers' models.}
  - {provider: openrouter, reason: It resells other providers' models.}
  - {provider: vercel_ai_gateway, reason: It resells other providers' models.}
