import json

import pytest


@pytest.fixture
def bring(imp, write):
    def bring(content, *flags):
        text = content if isinstance(content, str | bytes) else json.dumps(content)
        return imp("benchmarks", write("input", text), *flags)

    return bring
