# See docs/releases.md.
version: 2
project_name: tabiya

before:
  hooks:
    - bash scripts/notices.sh NOTICES.txt . linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64

builds:
  - env: [CGO_ENABLED=0]
    # v1 runs everywhere; v3 also uses BMI2 and POPCNT without a check.
    targets: [linux_amd64_v1, linux_amd64_v3, linux_arm64, darwin_amd64_v1, darwin_amd64_v3, darwin_arm64, windows_amd64_v1, windows_amd64_v3, windows_arm64]
    flags: [-trimpath]
    ldflags: [-s -w]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - name_template: >-
      {{ .ProjectName }}_{{ .Version }}_
      {{- if eq .Os "darwin" }}macos{{ else }}{{ .Os }}{{ end }}_{{ .Arch }}
      {{- if eq .Amd64 "v3" }}_v3{{ end }}
    wrap_in_directory: true
    formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files:
      - LICENSE
      - NOTICES.txt
      - README.md
      - CHANGELOG.md
      - docs/*
      - {src: internal/engine/nnue/selfplay.nnue, dst: selfplay.nnue}
      # Arena looks for the program's name beside it, and WinBoard for logo.bmp.
      - {src: docs/logo.bmp, dst: tabiya.bmp}
      - {src: docs/logo.bmp, dst: logo.bmp}
      - {src: docs/logo.png, dst: logo.png}

checksum:
  name_template: checksums.txt
  algorithm: sha256

snapshot:
  version_template: "{{ .Version }}-snapshot-{{ .ShortCommit }}"

changelog:
  disable: true

# Archives are built here and published by hand.
release:
  disable: true
