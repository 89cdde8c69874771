"""The name under which pytest finds the plug-in that grades.

pytest --nbval-lax --nbval-current-env -p gamelab.grade my-lessons/03_nim.ipynb
"""

pytest_plugins = ["gamelab.course.grading.plugin"]
