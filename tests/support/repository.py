import subprocess


class Repository:
    """On main, with `a.txt` committed, and a branch `docs` that has a folder's name."""

    def __init__(self, folder):
        self.folder = folder
        self.git("init", "-b", "main")
        self.git("config", "user.name", "test")
        self.git("config", "user.email", "test@example.com")
        (folder / "docs").mkdir()
        self.commit("one")
        self.git("branch", "docs")

    def git(self, *arguments):
        return subprocess.check_output(["git", *arguments], cwd=self.folder, text=True).strip()

    def edit(self, text):
        (self.folder / "a.txt").write_text(text)

    def stage(self, text):
        self.edit(text)
        self.git("add", "a.txt")

    def commit(self, text):
        self.stage(text)
        self.git("commit", "--no-gpg-sign", "-m", text)

    def state(self):
        return self.git("status", "--branch", "--porcelain=v2"), self.git("show-ref")
