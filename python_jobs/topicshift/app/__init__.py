"""The Streamlit app: the report's charts, with every sentence behind them."""
