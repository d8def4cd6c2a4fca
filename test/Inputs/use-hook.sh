#!/bin/sh
# Usage: use-hook.sh HOOK_REPOSITORY HOOK_ID [ARGUMENTS]
# Makes the current folder a git repository that runs the hook on each commit.
set -e
git init -q
git config user.name test
git config user.email test@example.invalid
cat >.pre-commit-config.yaml <<END
repos:
  - repo: file://$1
    rev: "$(git -C "$1" rev-parse HEAD)"
    hooks: [{id: $2, args: [$3]}]
END
git add .pre-commit-config.yaml
pre-commit install
