"""Whether a job runs and fits on a set-up. Nothing here knows of speeds or prices."""
