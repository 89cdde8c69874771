name: gamelab
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - anywidget>=0.9.13
  - hatchling>=1.25
  - hypothesis>=6.100
  - ipywidgets>=8.1
  - jupyter>=1.1
  - jupyterlab>=4.2
  - matplotlib-base>=3.10.7
  - nbval>=0.11
  - networkx>=3.3
  - numba>=0.60
  - numpy>=1.26
  - pytest>=8
  - tqdm>=4.66
  - pip
  - pip:
      - jupyterlab-deck>=0.2.0
      - playwright>=1.45
      - -e .
