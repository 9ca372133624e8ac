# Steps that `dist generate` copies into the release workflow, before each build.
- name: Check that the installers will download from this repository
  shell: bash
  run: grep -F "\"$GITHUB_SERVER_URL/$GITHUB_REPOSITORY\"" dist.toml
