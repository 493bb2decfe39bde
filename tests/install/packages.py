"""razbor as its users get it: from the .deb in build/dist, through pkg-config, and through CMake.

./dev dist runs this.
"""
import re
import shutil
import unittest
from pathlib import Path

from install.shell import ShellTest
from support.command import ROOT

CONSUMER = Path(__file__).with_name("consumer")
PRINTED = f"123\nno\n10 {2**70}\n3\n16\n" * 4
PUBLIC = set(re.findall(r"RAZBOR_API.*?(razbor_\w+)\(", (ROOT / "include/razbor.h").read_text()))


class Packages(ShellTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        shutil.copytree(ROOT, cls.folder / "source", ignore=shutil.ignore_patterns(
            "build", "node_modules", ".git", "compile_commands.json"))
        cls.shell(f"dpkg-deb --extract {ROOT}/build/dist/razbor_*.deb root")

    def test_the_command_runs_from_the_package(self):
        self.assertIn("ответ: j=2", self.shell(
            "root/usr/bin/razbor trace root/usr/share/doc/razbor/examples/insertion.c --ask j "
            "--lang ru"))

    def test_the_package_names_the_libraries_that_it_needs(self):
        depends = self.shell(f"dpkg-deb --field {ROOT}/build/dist/razbor_*.deb Depends")
        self.assertEqual({item.split()[0] for item in depends.split(",")},
                         {"libc6", "libgmp10", "libmpfr6"})

    def test_the_libraries_show_only_the_public_api(self):
        for command in ("nm -gj --defined-only $(find root -name librazbor.a)",
                        "nm -Dj --defined-only $(find root -name librazbor.so)"):
            self.assertEqual(set(self.shell(command).split()), PUBLIC)

    def test_pkg_config(self):
        self.assertEqual(self.shell(f"""
            export PKG_CONFIG_PATH=$(dirname $(find $PWD/root -name razbor.pc))
            cc {CONSUMER}/consumer.c $(pkg-config --cflags --libs razbor) -pthread -o linked
            LD_LIBRARY_PATH=$PKG_CONFIG_PATH/.. ./linked"""), PRINTED)

    def test_find_package(self):
        self.shell(f"cmake -S {CONSUMER} -B found -DCMAKE_PREFIX_PATH=$PWD/root/usr\n"
                   "cmake --build found")
        self.assertEqual(self.shell("found/consumer"), PRINTED)

    def test_fetch_content_under_thread_sanitizer(self):
        self.shell(f"""git -C source init -qb main
            git -C source add .
            git -C source -c user.name=test -c user.email=test@localhost commit -qm test
            cmake -S {CONSUMER} -B fetched -G Ninja -DRAZBOR_URL=file://$PWD/source \\
                -DCMAKE_C_FLAGS=-fsanitize=thread
            cmake --build fetched --target consumer""")
        self.assertEqual(self.shell("fetched/consumer"), PRINTED)


if __name__ == "__main__":
    unittest.main()
