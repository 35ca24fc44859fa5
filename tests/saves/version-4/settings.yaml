name: ひかり Жанна
language: ja
version: 4
