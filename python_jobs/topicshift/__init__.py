"""Which subjects rose or fell in a firm's emails and meetings."""

import os

__version__ = "0.1.0"

# The text is confidential, so no library may report on its use. They read these on import.
os.environ.update(
    DO_NOT_TRACK="1",
    DBT_SEND_ANONYMOUS_USAGE_STATS="false",
    GX_ANALYTICS_ENABLED="false",
    HF_HUB_DISABLE_TELEMETRY="1",
    MLFLOW_DISABLE_TELEMETRY="true",
    RAY_USAGE_STATS_ENABLED="0",
    STREAMLIT_BROWSER_GATHER_USAGE_STATS="false",
)
