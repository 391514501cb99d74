from tosguard.engines.graphics_cards import cards_in_sysfs


def test_only_real_gpus_are_listed(tmp_path):
    devices = {
        "a network card": ("0x020000", "0x8086"),
        "a virtual display": ("0x030000", "0x1234"),
        "built in": ("0x030000", "0x8086"),
        "dedicated": ("0x030200", "0x10de"),
    }
    (tmp_path / "unreadable").mkdir()
    for name, (kind, vendor) in devices.items():
        (tmp_path / name).mkdir()
        (tmp_path / name / "class").write_text(f"{kind}\n")
        (tmp_path / name / "vendor").write_text(f"{vendor}\n")
    assert cards_in_sysfs(tmp_path) == ["Intel GPU", "NVIDIA GPU"]
    assert cards_in_sysfs(tmp_path / "absent") == []
